package mirls.passes.verify.ir.names;

import java.util.HashSet;
import java.util.List;
import java.util.stream.IntStream;
import mirls.grammar.ir.FunctionDefinition;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Names;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Statement;
import mirls.grammar.ir.Type;
import mirls.grammar.ir.UseListOrder;
import mirls.grammar.ir.Value;
import mirls.grammar.text.Code;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Word;
import mirls.grammar.text.Wording;
import mirls.passes.check.Findings;
import mirls.passes.flow.IrFlow;
import mirls.passes.scope.IrScope;

/** Marks a {@code uselistorder} whose indices are no new order of the value's uses. */
public final class UseListOrders {
  private static final Code CODE = Code.IR_USE_LIST_ORDER;

  private UseListOrders() {}

  public static void inModule(IrScope scope, Placed<UseListOrder> placed, Findings findings) {
    checkIndices(placed, findings);
    if (placed.node().subjects().size() == 2) {
      checkBlock(scope, placed, findings);
    }
  }

  public static void inFunction(IrScope scope, Placed<UseListOrder> placed, Findings findings) {
    if (scope.blamed().add("uselistorder")) {
      IrFlow.of(scope).statements().stream()
          .dropWhile(it -> !(it.node() instanceof UseListOrder))
          .filter(it -> it.node() instanceof Instruction || it.node() instanceof Statement.Label)
          .findFirst()
          .ifPresent(
              it ->
                  findings.error(
                      it.span(), CODE, "only another 'uselistorder' may follow one in a function"));
    }
    checkIndices(placed, findings);
    Operand subject = placed.node().subjects().get(0);
    if (subject.value() instanceof Value.Local local
        && subject.type() != Type.Simple.LABEL
        && IrFlow.of(scope).isWhole()) {
      int uses = IrFlow.of(scope).uses(local.name()).size();
      if (uses != placed.node().indices().size()) {
        findings.error(
            placed.span(subject),
            CODE,
            "expected one index for each use, and "
                + local.name()
                + " has "
                + Wording.count(uses, "use"));
      }
    }
  }

  private static void checkIndices(Placed<UseListOrder> placed, Findings findings) {
    List<String> written = placed.node().indices().stream().map(Word::text).toList();
    List<String> inOrder = IntStream.range(0, written.size()).mapToObj(Integer::toString).toList();
    if (!new HashSet<>(written).containsAll(inOrder) || written.equals(inOrder)) {
      findings.error(
          placed.span(placed.node().indices().get(0)),
          CODE,
          "expected the indices 0 to " + (written.size() - 1) + ", each once and in a new order");
    }
  }

  private static void checkBlock(IrScope scope, Placed<UseListOrder> placed, Findings findings) {
    Operand function = placed.node().subjects().get(0);
    Operand block = placed.node().subjects().get(1);
    FunctionDefinition definition =
        function.value() instanceof Value.Global it
            ? scope.definitionOf(it.name()).orElse(null)
            : null;
    if (definition == null) {
      findings.error(placed.span(function), CODE, "expected a function that this module defines");
    } else if (!(block.value() instanceof Value.Local name)
        || Names.isNumbered(name.name())
        || definition.body().all(0, Statement.Label.class).stream()
            .noneMatch(it -> it.node().name().equals(name.name()))) {
      findings.error(placed.span(block), CODE, "expected a named block of that function");
    }
  }
}
