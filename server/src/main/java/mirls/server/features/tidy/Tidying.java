package mirls.server.features.tidy;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import mirls.grammar.text.Edit;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Analysis;
import mirls.passes.check.PassOutcome;
import mirls.passes.check.PassRefusal;
import mirls.passes.verify.mir.names.RenumberSlots;
import mirls.server.features.PassRun;

/** The ways to tidy a file. */
public enum Tidying {
  REGISTERS("renumber-registers", "Renumber the virtual registers of this file"),
  BLOCKS("renumber-blocks", "Renumber the blocks of this file"),
  YAML("drop-default-yaml", "Drop default YAML"),
  IR("drop-unused-ir", "Drop the IR that nothing needs"),
  ALL("tidy", "Tidy this file");

  private final String label;
  private final String title;

  Tidying(String label, String title) {
    this.label = label;
    this.title = title;
  }

  /** By the name that {@code mirls run} takes. */
  public static Optional<Tidying> named(String label) {
    return Stream.of(values()).filter(it -> it.label.equals(label)).findFirst();
  }

  public String label() {
    return label;
  }

  public String title() {
    return title;
  }

  /** What might harm the test is left out, with the reason. Throws {@link PassRefusal}. */
  public PassRun run(Analysis analysis, Workers workers) {
    TestModule.obstacleIn(analysis.file())
        .ifPresent(
            obstacle -> {
              throw new PassRefusal(label + ": " + obstacle);
            });
    PassOutcome outcome =
        PassOutcome.sum(TestModule.all(analysis, workers).stream().map(this::outcome).toList());
    return new PassRun(
        label,
        List.of(),
        analysis.file().source(),
        apart(outcome.edits()),
        List.of(),
        outcome.omissions());
  }

  private PassOutcome outcome(TestModule module) {
    Optional<String> tie = module.tieToItsText();
    if (tie.isPresent()) {
      return new PassOutcome(List.of(), List.of(), List.of(tie.get()));
    }
    return switch (this) {
      case REGISTERS -> module.forEachFunction(RenumberSlots::registers);
      case BLOCKS -> module.forEachFunction(RenumberSlots::blocks);
      case YAML -> module.forEachFunction(DefaultYaml::drop);
      case IR -> UnusedIr.drop(module);
      case ALL ->
          PassOutcome.sum(
              Stream.of(REGISTERS, BLOCKS, YAML, IR).map(it -> it.outcome(module)).toList());
    };
  }

  /** A number in lines that are dropped needs no edit. */
  private static List<Edit> apart(List<Edit> edits) {
    List<Edit> kept = new ArrayList<>();
    int covered = 0;
    for (Edit edit :
        edits.stream().sorted(Comparator.comparingInt(it -> it.span().start())).toList()) {
      if (edit.span().start() >= covered) {
        kept.add(edit);
        covered = edit.span().end();
      }
    }
    return kept;
  }
}
