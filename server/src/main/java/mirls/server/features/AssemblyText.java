package mirls.server.features;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import mirls.grammar.text.Span;
import mirls.passes.roles.AssemblyLine;
import mirls.passes.roles.Explanation;

/**
 * An instruction's assembly as lines of plain text, each with the dialect or the CPUs it is for.
 */
public final class AssemblyText {
  private AssemblyText() {}

  public static Optional<String> lines(Explanation explanation) {
    return render(explanation.completeAssembly(), -1);
  }

  /** With the part of one operand underlined. */
  static Optional<String> marked(Explanation explanation, int operand) {
    return render(
        explanation.completeAssembly().stream()
            .filter(it -> !it.marksOf(operand).isEmpty())
            .toList(),
        operand);
  }

  private static Optional<String> render(List<AssemblyLine> lines, int operand) {
    int width = lines.stream().mapToInt(it -> it.text().length()).max().orElse(0);
    return Optional.of(
            lines.stream()
                .map(it -> labelled(it, width) + underline(it, operand))
                .collect(Collectors.joining("\n")))
        .filter(it -> !it.isEmpty());
  }

  private static String labelled(AssemblyLine line, int width) {
    return line.where().isEmpty()
        ? line.text()
        : line.text() + " ".repeat(width - line.text().length()) + "   (" + line.where() + ")";
  }

  private static String underline(AssemblyLine line, int operand) {
    StringBuilder marks = new StringBuilder();
    for (Span mark : line.marksOf(operand)) {
      marks.append(" ".repeat(line.text().codePointCount(0, mark.start()) - marks.length()));
      marks.append("^".repeat(line.text().codePointCount(mark.start(), mark.end())));
    }
    return marks.isEmpty() ? "" : "\n" + marks;
  }
}
