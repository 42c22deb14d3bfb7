package mirls.server.features;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import mirls.grammar.text.Wording;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Analysis;
import mirls.passes.roles.Explanation;

/** On an operand, what it is; on an opcode, what all of its operands are. */
public record HoverText(Span span, String text) {
  private static final int MOST_ROWS = 80;

  public static Optional<HoverText> at(
      Analysis analysis, int offset, Markup markup, Workers workers) {
    Optional<HoverText> roles =
        analysis
            .explainAt(offset, workers)
            .flatMap(it -> of(analysis, it, offset, markup, workers));
    List<String> blocks = new ArrayList<>();
    roles.ifPresent(it -> blocks.add(it.text));
    analysis.notesAt(offset, workers).forEach(note -> blocks.add(markup.paragraph(note)));
    return blocks.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new HoverText(
                roles.map(HoverText::span).orElse(Span.at(offset)), String.join("\n\n", blocks)));
  }

  /** What the instruction alone tells, without the notes that rest on its function. */
  public static Optional<HoverText> of(
      Analysis analysis, Explanation explanation, int offset, Markup markup, Workers workers) {
    List<String> blocks = new ArrayList<>();
    if (explanation.opcode().touches(offset)) {
      AssemblyText.lines(explanation).map(markup::preformatted).ifPresent(blocks::add);
      blocks.addAll(overview(analysis.file().source(), explanation, markup));
      blocks.addAll(
          StackMapHover.at(analysis, offset, markup, workers)
              .orElseGet(() -> table(analysis.file().source(), explanation, markup)));
      return Optional.of(new HoverText(explanation.opcode(), String.join("\n\n", blocks)));
    }
    return explanation
        .operandAt(offset)
        .map(
            operand -> {
              blocks.add(markup.paragraph(operand.summary()));
              AssemblyText.marked(explanation, operand.index())
                  .map(markup::preformatted)
                  .ifPresent(blocks::add);
              return new HoverText(operand.span(), String.join("\n\n", blocks));
            });
  }

  /** With another text on the same word, after the first paragraph. */
  public HoverText with(HoverText more) {
    int end = text.indexOf("\n\n");
    int at = end < 0 ? text.length() : end;
    // Two blocks of code in a row would read as one.
    String rule = more.text.endsWith("```") && text.startsWith("\n\n```", at) ? "\n\n---" : "";
    return new HoverText(
        span, text.substring(0, at) + "\n\n" + more.text + rule + text.substring(at));
  }

  /** The remarks come first, as a long table would push them out of sight. */
  private static List<String> overview(SourceText source, Explanation explanation, Markup markup) {
    List<String> blocks = new ArrayList<>();
    int count = explanation.operands().size();
    blocks.add(
        markup.paragraph(
            source.slice(explanation.opcode()) + ", " + Wording.count(count, "operand")));
    explanation.remarks().forEach(remark -> blocks.add(markup.paragraph(remark)));
    return blocks;
  }

  private static List<String> table(SourceText source, Explanation explanation, Markup markup) {
    return explanation.operands().isEmpty()
        ? List.of()
        : List.of(
            markup.preformatted(OperandTable.render(source, explanation.operands(), MOST_ROWS)));
  }
}
