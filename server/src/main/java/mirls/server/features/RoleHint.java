package mirls.server.features;

import java.util.List;
import mirls.grammar.text.Span;
import mirls.passes.roles.Explanation;

/** A word shown before an operand: {@code STATEPOINT id: 7, patch bytes: 0}. */
public record RoleHint(int offset, String label) {
  public static List<RoleHint> within(List<Explanation> explanations, Span range) {
    return explanations.stream()
        .flatMap(explanation -> explanation.operands().stream())
        .filter(operand -> !operand.label().isEmpty() && range.touches(operand.span().start()))
        .map(operand -> new RoleHint(operand.span().start(), operand.label() + ":"))
        .toList();
  }
}
