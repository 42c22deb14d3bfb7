package mirls.server.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import mirls.passes.release.Release;
import mirls.passes.scope.GepRule;
import mirls.passes.scope.Settings;
import mirls.passes.tables.LlvmTables;
import mirls.passes.tables.TargetSpec;
import mirls.passes.tables.UnusableTables;
import mirls.server.toolchain.VersionNumber;
import org.jspecify.annotations.Nullable;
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

  @Option(
      names = "--llvm-version",
      paramLabel = "N",
      converter = NamedRelease.class,
      description = "The version of LLVM that the files are for.")
  @Nullable Release release;

  @Option(
      names = "--tables",
      paramLabel = "DIR",
      description = "Tables that 'mirls tables' made from your LLVM.")
  String tablesFolder = "";

  private @Nullable LlvmTables tables;

  Settings settings() {
    return new Settings(new TargetSpec(triple, cpu, attrs), hoistsGeps, gepRule)
        .withTables(tables())
        .withRelease(Optional.ofNullable(release));
  }

  private synchronized LlvmTables tables() {
    if (tables == null) {
      tables = tablesFolder.isEmpty() ? LlvmTables.BUNDLED : read(Path.of(tablesFolder));
    }
    return tables;
  }

  private static LlvmTables read(Path folder) {
    if (!Files.isDirectory(folder)) {
      throw new CommandFailure("cannot use the tables in " + folder + ": no such folder");
    }
    try {
      return LlvmTables.in(folder);
    } catch (UnusableTables e) {
      throw new CommandFailure("cannot use the tables in " + folder + ": " + e.getMessage());
    }
  }

  static final class NamedRelease implements ITypeConverter<Release> {
    @Override
    public Release convert(String version) {
      return VersionNumber.major(version)
          .map(major -> new Release(major, Release.Source.SETTING, "which --llvm-version names"))
          .orElseThrow(
              () ->
                  new TypeConversionException(
                      "expected " + VersionNumber.EXPECTED + ", found '" + version + "'"));
    }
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
