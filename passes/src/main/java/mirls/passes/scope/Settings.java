package mirls.passes.scope;

import mirls.passes.target.TargetSpec;

/**
 * The user's choices that change findings.
 *
 * @param hoistsGeps whether constant hoisting also takes constant GEP expressions
 */
public record Settings(
    TargetSpec target, boolean hoistsGeps, GepRule gepRule, PassOptions passOptions) {
  public static final Settings DEFAULT =
      new Settings(TargetSpec.UNSPECIFIED, false, GepRule.CURRENT);

  public Settings(TargetSpec target, boolean hoistsGeps, GepRule gepRule) {
    this(target, hoistsGeps, gepRule, PassOptions.NONE);
  }

  public Settings withTarget(TargetSpec chosen) {
    return new Settings(chosen, hoistsGeps, gepRule, passOptions);
  }

  public Settings withHoisting(boolean geps, GepRule rule) {
    return new Settings(target, geps, rule, passOptions);
  }

  /** The options also decide whether GEP expressions are hoisted. */
  public Settings withOptions(PassOptions options) {
    return new Settings(target, options.isOn(PassOptions.Option.CONSTHOIST_GEP), gepRule, options);
  }
}
