package mirls.passes.scope;

import java.util.Optional;
import mirls.passes.release.Release;
import mirls.passes.tables.LlvmTables;
import mirls.passes.tables.TargetSpec;

/**
 * The user's choices that change findings.
 *
 * @param stated the release, where something outside the file's text tells it
 * @param hoistsGeps whether constant hoisting also takes constant GEP expressions
 */
public record Settings(
    LlvmTables tables,
    Optional<Release> stated,
    TargetSpec target,
    boolean hoistsGeps,
    GepRule gepRule,
    PassOptions passOptions) {
  public static final Settings DEFAULT =
      new Settings(TargetSpec.UNSPECIFIED, false, GepRule.CURRENT);

  public Settings(TargetSpec target, boolean hoistsGeps, GepRule gepRule) {
    this(LlvmTables.BUNDLED, Optional.empty(), target, hoistsGeps, gepRule, PassOptions.NONE);
  }

  public Settings withTables(LlvmTables chosen) {
    return new Settings(chosen, stated, target, hoistsGeps, gepRule, passOptions);
  }

  public Settings withRelease(Optional<Release> known) {
    return new Settings(tables, known, target, hoistsGeps, gepRule, passOptions);
  }

  public Settings withTarget(TargetSpec chosen) {
    return new Settings(tables, stated, chosen, hoistsGeps, gepRule, passOptions);
  }

  public Settings withHoisting(boolean geps, GepRule rule) {
    return new Settings(tables, stated, target, geps, rule, passOptions);
  }

  /** The options also decide whether GEP expressions are hoisted. */
  public Settings withOptions(PassOptions options) {
    return new Settings(
        tables, stated, target, options.isOn(PassOptions.Option.CONSTHOIST_GEP), gepRule, options);
  }
}
