package mirls.server.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import mirls.grammar.file.ParsedFile;
import mirls.passes.analysis.Analysis;
import mirls.passes.release.Release;
import mirls.passes.scope.GepRule;
import mirls.passes.scope.Settings;
import mirls.passes.tables.LlvmTables;
import mirls.passes.tables.TargetSpec;
import mirls.passes.tables.TargetVocabulary;
import mirls.server.project.Choices;
import mirls.server.project.ProjectFile;
import mirls.server.project.ProjectFiles;
import mirls.server.setup.Checkouts;
import mirls.server.setup.ChoiceNotes;
import mirls.server.setup.StatedRelease;
import mirls.server.setup.TablesFolder;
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

  private final Checkouts checkouts = new Checkouts();
  private final Queue<ProjectFile> untold = new ConcurrentLinkedQueue<>();
  private final ProjectFiles projectFiles = new ProjectFiles(untold::add);
  private @Nullable Settings settings;

  /** What the flags alone say. */
  synchronized Settings settings() {
    if (settings == null) {
      settings =
          new Settings(new TargetSpec(triple, cpu, attrs), hoistsGeps, gepRule)
              .withTables(tablesFolder().map(AnalysisOptions::read).orElse(LlvmTables.BUNDLED))
              .withRelease(Optional.ofNullable(release));
    }
    return settings;
  }

  Optional<Path> tablesFolder() {
    return tablesFolder.isEmpty() ? Optional.empty() : Optional.of(Path.of(tablesFolder));
  }

  /** Says which names in the flags the tables lack. */
  void tellMistakes(Streams streams) {
    new TargetVocabulary(settings().tables())
        .mistakes(settings().target())
        .forEach(streams::complain);
  }

  Choices projectChoices(String name) {
    return projectFiles.choicesFor(Path.of(name));
  }

  /** Says what is wrong with the project files that have been read, and returns their mistakes. */
  List<String> tellOfProjectFiles(Streams streams) {
    List<String> mistakes = new ArrayList<>();
    for (ProjectFile file = untold.poll(); file != null; file = untold.poll()) {
      mistakes.addAll(file.mistakes());
      file.mistakes().forEach(streams::complain);
      file.unknownNames(new TargetVocabulary(settings().tables())).forEach(streams::complain);
    }
    return mistakes;
  }

  /** With the release that the flags, a project file, the user's LLVM or a checkout tells. */
  Analysis analyse(String name, ParsedFile file, LlvmOption llvm) {
    Settings chosen = projectChoices(name).fill(settings());
    Optional<Release> stated =
        StatedRelease.of(chosen.stated(), llvm::version, () -> checkouts.holding(Path.of(name)));
    return new Analysis(file, chosen.withRelease(stated));
  }

  /** For a command on one file, which also says where the flags do not count. */
  Analysis analyseAlone(String name, ParsedFile file, LlvmOption llvm, Streams streams) {
    tellMistakes(streams);
    Analysis analysis = analyse(name, file, llvm);
    tellOfProjectFiles(streams);
    ChoiceNotes.overriddenCpu(analysis).ifPresent(note -> streams.complain(name + ": " + note));
    return analysis;
  }

  private static LlvmTables read(Path folder) {
    try {
      return TablesFolder.read(folder);
    } catch (TablesFolder.Unusable problem) {
      throw new CommandFailure(String.valueOf(problem.getMessage()));
    }
  }

  static final class NamedRelease implements ITypeConverter<Release> {
    @Override
    public Release convert(String version) {
      return StatedRelease.namedBy("--llvm-version", version)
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
