package mirls.passes.scope;

import mirls.passes.target.TargetSpec;

/**
 * The user's choices that change findings.
 *
 * @param hoistsGeps whether constant hoisting also takes constant GEP expressions
 */
public record Settings(TargetSpec target, boolean hoistsGeps, GepRule gepRule) {
  public static final Settings DEFAULT =
      new Settings(TargetSpec.UNSPECIFIED, false, GepRule.CURRENT);

  public Settings withTarget(TargetSpec chosen) {
    return new Settings(chosen, hoistsGeps, gepRule);
  }

  public Settings withHoisting(boolean geps, GepRule rule) {
    return new Settings(target, geps, rule);
  }
}
