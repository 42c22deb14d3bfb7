package mirls.passes.lit;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.lit.CommandOption;
import mirls.grammar.lit.RunLine;
import mirls.grammar.text.Span;
import mirls.grammar.text.Word;
import mirls.passes.release.Release;
import mirls.passes.scope.Settings;
import mirls.passes.tables.LlvmTables;
import mirls.passes.tables.Subtarget;
import mirls.passes.tables.Target;
import mirls.passes.tables.TargetDetection;
import mirls.passes.tables.TargetSpec;

/**
 * What the tables have for the names in a file's RUN and CHECK lines.
 *
 * @param targets those of the whole file, which for a dump take long to find
 */
public record KnownNames(
    ParsedFile file, Settings settings, Release release, Supplier<List<TargetSpec>> targets) {
  public LlvmTables tables() {
    return settings.tables();
  }

  /** In another release or backend, a name that the tables lack may well exist. */
  boolean areTheFiles() {
    return release.major() == tables().version()
        && targets.get().stream().allMatch(it -> tables().subtarget(it).isPresent());
  }

  public List<Target> backends() {
    return backendsOf(targets.get());
  }

  /** The backend that a command compiles for. */
  public Optional<Target> backendOf(List<Word> command) {
    boolean namesOne = !CommandOption.in(command, Set.of("mtriple", "march")::contains).isEmpty();
    List<Target> found =
        namesOne
            ? backendsOf(TargetDetection.written(new RunLine(Span.at(0), command)))
            : backendsOf(targets.get().stream().filter(it -> !it.inferred()).toList());
    return found.size() == 1 ? Optional.of(found.get(0)) : Optional.empty();
  }

  private List<Target> backendsOf(List<TargetSpec> specs) {
    return specs.stream()
        .map(it -> new TargetSpec(it.triple(), "", ""))
        .distinct()
        .flatMap(it -> tables().subtarget(it).stream())
        .map(Subtarget::target)
        .distinct()
        .toList();
  }
}
