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
import mirls.passes.roles.OperandRole;

/** On an operand, what it is; on an opcode, what all of its operands are. */
public record HoverText(Span span, String text) {
  private static final int MOST_ROWS = 80;

  public static Optional<HoverText> at(
      Analysis analysis, int offset, Markup markup, Workers workers) {
    List<String> blocks = new ArrayList<>();
    Span span = Span.at(offset);
    Explanation explanation = analysis.explainAt(offset, workers).orElse(null);
    if (explanation != null) {
      Optional<OperandRole> operand = explanation.operandAt(offset);
      if (explanation.opcode().touches(offset)) {
        span = explanation.opcode();
        AssemblyText.lines(explanation).map(markup::preformatted).ifPresent(blocks::add);
        blocks.addAll(overview(analysis.file().source(), explanation, markup));
        blocks.addAll(
            StackMapHover.at(analysis, offset, markup, workers)
                .orElseGet(() -> table(analysis.file().source(), explanation, markup)));
      } else if (operand.isPresent()) {
        span = operand.get().span();
        blocks.add(markup.paragraph(operand.get().summary()));
        AssemblyText.marked(explanation, operand.get().index())
            .map(markup::preformatted)
            .ifPresent(blocks::add);
      }
    }
    analysis.notesAt(offset, workers).forEach(note -> blocks.add(markup.paragraph(note)));
    return blocks.isEmpty()
        ? Optional.empty()
        : Optional.of(new HoverText(span, String.join("\n\n", blocks)));
  }

  /** With another text on the same word, after the first paragraph. */
  public HoverText with(HoverText more) {
    int end = text.indexOf("\n\n");
    int at = end < 0 ? text.length() : end;
    return new HoverText(span, text.substring(0, at) + "\n\n" + more.text + text.substring(at));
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
