package mirls.passes.scope;

import mirls.passes.tables.LlvmTables;
import mirls.passes.tables.TargetSpec;

/**
 * The user's choices that change findings.
 *
 * @param hoistsGeps whether constant hoisting also takes constant GEP expressions
 */
public record Settings(
    LlvmTables tables,
    TargetSpec target,
    boolean hoistsGeps,
    GepRule gepRule,
    PassOptions passOptions) {
  public static final Settings DEFAULT =
      new Settings(TargetSpec.UNSPECIFIED, false, GepRule.CURRENT);

  public Settings(TargetSpec target, boolean hoistsGeps, GepRule gepRule) {
    this(LlvmTables.BUNDLED, target, hoistsGeps, gepRule, PassOptions.NONE);
  }

  public Settings withTarget(TargetSpec chosen) {
    return new Settings(tables, chosen, hoistsGeps, gepRule, passOptions);
  }

  public Settings withHoisting(boolean geps, GepRule rule) {
    return new Settings(tables, target, geps, rule, passOptions);
  }

  /** The options also decide whether GEP expressions are hoisted. */
  public Settings withOptions(PassOptions options) {
    return new Settings(
        tables, target, options.isOn(PassOptions.Option.CONSTHOIST_GEP), gepRule, options);
  }
}
