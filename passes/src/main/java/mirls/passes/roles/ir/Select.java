package mirls.passes.roles.ir;

import mirls.passes.flow.Site;
import mirls.passes.flow.Use;

/** The operands of a {@code select}. */
public record Select(Use condition, Use ifTrue, Use ifFalse) {
  public static Select of(Site site) {
    return new Select(new Use(site, 0), new Use(site, 1), new Use(site, 2));
  }
}
