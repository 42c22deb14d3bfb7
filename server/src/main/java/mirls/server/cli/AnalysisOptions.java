package mirls.server.cli;

import mirls.passes.scope.GepRule;
import mirls.passes.scope.Settings;
import mirls.passes.tables.TargetSpec;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The flags that every command takes. They win over what a file says of its target. */
final class AnalysisOptions {
  @Option(names = "--triple", paramLabel = "TRIPLE", description = "As llc's -mtriple.")
  String triple = "";

  @Option(names = "--cpu", paramLabel = "CPU", description = "As llc's -mcpu.")
  String cpu = "";

  @Option(names = "--attrs", paramLabel = "ATTRS", description = "As llc's -mattr.")
  String attrs = "";

  @Option(names = "--gep", description = "Let consthoist take constant GEP expressions too.")
  boolean hoistsGeps;

  @Option(
      names = "--gep-rule",
      paramLabel = "RULE",
      converter = RuleName.class,
      description = "Which GEP indices consthoist may take: " + GepRule.CHOICES + ".")
  GepRule gepRule = GepRule.CURRENT;

  Settings settings() {
    return new Settings(new TargetSpec(triple, cpu, attrs), hoistsGeps, gepRule);
  }

  static final class RuleName implements ITypeConverter<GepRule> {
    @Override
    public GepRule convert(String label) {
      return GepRule.named(label)
          .orElseThrow(
              () ->
                  new TypeConversionException(
                      "expected " + GepRule.CHOICES + ", found '" + label + "'"));
    }
  }
}
