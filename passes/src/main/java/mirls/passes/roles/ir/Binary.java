package mirls.passes.roles.ir;

import mirls.passes.flow.Site;
import mirls.passes.flow.Use;

/** The operands of arithmetic, of a comparison, or of an intrinsic that is laid out like them. */
public record Binary(Use left, Use right) {
  public static Binary of(Site site) {
    return new Binary(new Use(site, 0), new Use(site, 1));
  }

  public static boolean isRight(Use use) {
    return use.index() == 1;
  }
}
