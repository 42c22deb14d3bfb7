package mirls.server.features;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import mirls.grammar.text.SourceText;
import mirls.passes.roles.AssemblyLine;
import mirls.passes.roles.Explanation;

/** An instruction's assembly, shown at the end of its line. */
public record AssemblyHint(int offset, String label) {

  /** The values of the setting. */
  public enum Choice {
    OFF,
    /** In the dialect that llvm-mc reads by default. */
    ON,
    /** The same, but in Intel's dialect on X86. */
    INTEL;

    public static final String ALL = "off, on or intel";

    public static Optional<Choice> named(String name) {
      return Stream.of(values())
          .filter(it -> it.name().toLowerCase(Locale.ROOT).equals(name))
          .findFirst();
    }
  }

  public static List<AssemblyHint> of(
      SourceText source, List<Explanation> explanations, Choice choice) {
    return choice == Choice.OFF
        ? List.of()
        : explanations.stream().flatMap(it -> of(source, it, choice).stream()).toList();
  }

  private static Optional<AssemblyHint> of(
      SourceText source, Explanation explanation, Choice choice) {
    List<AssemblyLine> lines = explanation.completeAssembly();
    int end = source.line(source.lineOf(explanation.opcode().start())).end();
    return lines.stream()
        .min(Comparator.comparing(it -> (it.dialect() != 0) != (choice == Choice.INTEL)))
        .map(
            line -> {
              boolean hasRivals =
                  lines.stream().filter(it -> it.dialect() == line.dialect()).count() > 1;
              return new AssemblyHint(
                  end, line.text() + (hasRivals ? " (" + line.where() + ")" : ""));
            });
  }
}
