package mirls.passes.verify.ir.control;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Operand;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Span;
import mirls.grammar.text.Word;
import mirls.grammar.text.Wording;
import mirls.passes.check.Findings;
import mirls.passes.check.Fix;
import mirls.passes.flow.Block;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Site;
import mirls.passes.scope.IrScope;
import mirls.passes.types.Constants;

/**
 * Marks a phi whose entries are not those of its block's predecessors.
 *
 * <pre>
 * before: phi i32 [ 1, %left ]
 * after:  phi i32 [ 1, %left ], [ poison, %right ]
 * </pre>
 */
public final class Phis {
  private Phis() {}

  public static void check(IrScope scope, Block block, Findings findings) {
    IrFlow flow = IrFlow.of(scope);
    if (!flow.hasSoundGraph()) {
      return;
    }
    boolean atTop = true;
    for (Site site : block.sites()) {
      if (site.opcode() != Opcode.PHI) {
        atTop = false;
      } else if (atTop) {
        checkEntries(scope, flow, site, findings);
      } else {
        findings.error(
            site.opcodeSpan(),
            Code.IR_PHI,
            "a phi comes before all other instructions of its block");
      }
    }
  }

  private static void checkEntries(IrScope scope, IrFlow flow, Site phi, Findings findings) {
    Map<Integer, Integer> edgesLeft = new LinkedHashMap<>();
    flow.graph().predecessors(phi.block()).forEach(from -> edgesLeft.merge(from, 1, Integer::sum));
    Map<Integer, Operand> values = new HashMap<>();
    List<Word> blocks = phi.instruction().blocks();
    for (int index = 0; index < blocks.size(); index++) {
      Word name = blocks.get(index);
      int from = flow.blockIndex(name.text());
      if (from < 0) {
        return;
      }
      Operand value = phi.instruction().operands().get(index);
      Operand earlier = values.putIfAbsent(from, value);
      if (edgesLeft.merge(from, -1, Integer::sum) < 0) {
        String fault =
            earlier == null ? " does not branch to " : " has more entries here than edges to ";
        findings.error(
            phi.span(name),
            Code.IR_PHI,
            name.text() + fault + flow.blocks().get(phi.block()).name());
        return;
      }
      if (earlier != null && Constants.surelyDiffer(earlier, value)) {
        findings.error(
            phi.span(value),
            Code.IR_PHI,
            "expected "
                + Wording.shorten(scope.text(phi.placed(), earlier))
                + ", as in the other entry for "
                + name.text());
        return;
      }
    }
    List<String> missing = new ArrayList<>();
    List<String> entries = new ArrayList<>();
    edgesLeft.forEach(
        (from, left) -> {
          String name = flow.blocks().get(from).name();
          String value =
              values.containsKey(from) ? scope.text(phi.placed(), values.get(from)) : "poison";
          missing.addAll(Collections.nCopies(Math.min(1, left), name));
          entries.addAll(Collections.nCopies(left, "[ " + value + ", " + name + " ]"));
        });
    if (!missing.isEmpty()) {
      String names = Wording.shorten(String.join(", ", missing));
      // Only another entry of the same block tells the value.
      boolean guesses = !values.keySet().containsAll(edgesLeft.keySet());
      Fix fix =
          Fix.replace(
              "Add the entries for " + names + (guesses ? ", with poison for you to replace" : ""),
              Span.at(endOfEntries(scope, phi)),
              (blocks.isEmpty() ? " " : ", ") + String.join(", ", entries));
      findings.add(
          Diagnostic.error(
              phi.opcodeSpan(),
              Code.IR_PHI,
              "expected an entry for each edge into this block; missing: " + names),
          guesses ? fix : fix.preferred());
    }
  }

  private static int endOfEntries(IrScope scope, Site phi) {
    List<Word> blocks = phi.instruction().blocks();
    return blocks.isEmpty()
        ? phi.span(Objects.requireNonNull(phi.instruction().type())).end()
        : scope.source().content().indexOf(']', phi.span(blocks.get(blocks.size() - 1)).end()) + 1;
  }
}
