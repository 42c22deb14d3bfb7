package mirls.server.features.navigation;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import mirls.grammar.text.Span;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Analysis;
import mirls.passes.scope.IrScope;
import mirls.passes.scope.MirScope;

/**
 * What an instruction or a callee takes, and which operand the cursor is at.
 *
 * @param parameters where each is in the label
 * @param active an index into them; their count if the cursor is past the last
 * @param note what more is known of that operand; may be empty
 * @param assembly that of a machine instruction so far, with that operand in guillemets; may be
 *     empty
 */
public record OperandHelp(
    String label, List<Span> parameters, int active, String note, String assembly) {
  /** How many parameters show on either side of the active one. */
  private static final int REACH = 8;

  public static Optional<OperandHelp> at(Analysis analysis, int offset, Workers workers) {
    Cursor cursor = Cursor.at(new Occurrences(analysis, workers), offset);
    return cursor
        .scope()
        .filter(scope -> !cursor.isInComment())
        .flatMap(
            scope ->
                scope instanceof MirScope mir
                    ? MachineSignature.at(mir, offset)
                    : IrSignature.at((IrScope) scope, offset));
  }

  /** Joins parameters, each after what {@code lead} gives for its index. */
  static OperandHelp of(
      List<String> names, IntFunction<String> lead, String end, int active, String note) {
    StringBuilder label = new StringBuilder();
    List<Span> spans = new ArrayList<>();
    int first = Math.max(0, Math.min(active, names.size()) - REACH);
    int last = Math.min(names.size(), first + 2 * REACH);
    for (int index = 0; index < last; index++) {
      String before = lead.apply(index);
      if (index >= first) {
        label.append(before);
        spans.add(new Span(label.length(), label.length() + names.get(index).length()));
        label.append(names.get(index));
      } else if (index == 0 || !before.equals(", ")) {
        label.append(before).append("...");
      }
    }
    label.append(last < names.size() ? ", ..." : "").append(end);
    return new OperandHelp(
        label.toString(), spans, Math.min(active - first, spans.size()), note, "");
  }

  OperandHelp withAssembly(String text) {
    return new OperandHelp(label, parameters, active, note, text);
  }
}
