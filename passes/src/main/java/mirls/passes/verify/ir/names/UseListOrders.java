package mirls.passes.verify.ir.names;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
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
import mirls.passes.types.TypeClass;
import mirls.passes.types.Types;

/** Marks a {@code uselistorder} whose indices are no new order of the value's uses. */
public final class UseListOrders {
  private static final Code CODE = Code.IR_USE_LIST_ORDER;

  private UseListOrders() {}

  public static void inModule(IrScope scope, Placed<UseListOrder> placed, Findings findings) {
    Operand subject = placed.node().subjects().get(0);
    if (!hasNewOrder(placed.node())) {
      reportIndices(placed, findings);
    } else if (placed.node().subjects().size() == 2) {
      checkBlock(scope, placed, findings);
    } else if (subject.value() instanceof Value.Local) {
      findings.error(
          placed.span(subject),
          CODE,
          "expected a constant outside a function, found a local value");
    } else if (subject.value() instanceof Value.Global
        && !TypeClass.POINTER.holds(subject.type(), Types.of(scope))) {
      findings.error(placed.span(subject), CODE, TypeClass.POINTER.complaint(subject.type()));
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
    Operand subject = placed.node().subjects().get(0);
    if (!hasNewOrder(placed.node())) {
      reportIndices(placed, findings);
    } else if (subject.value() instanceof Value.Local local && IrFlow.of(scope).isWhole()) {
      if (subject.type() != Type.Simple.LABEL) {
        checkCount(
            placed, subject, local.name(), IrFlow.of(scope).uses(local.name()).size(), findings);
      } else {
        checkEdges(placed, subject, local.name(), scope.instructions(), findings);
      }
    }
  }

  static void checkCount(
      Placed<UseListOrder> placed, Operand subject, String name, long uses, Findings findings) {
    if (uses != placed.node().indices().size()) {
      findings.error(
          placed.span(subject),
          CODE,
          "expected one index for each use, and " + name + " has " + Wording.count(uses, "use"));
    }
  }

  /** A block has a use for each edge to it, and one more if its address is taken anywhere. */
  private static void checkEdges(
      Placed<UseListOrder> placed,
      Operand subject,
      String block,
      List<Placed<Instruction>> instructions,
      Findings findings) {
    long edges =
        instructions.stream()
            .map(Placed::node)
            .filter(it -> it.opcode().isTerminator())
            .flatMap(it -> it.blocks().stream())
            .filter(it -> it.text().equals(block))
            .count();
    if (edges + 1 != placed.node().indices().size()) {
      checkCount(placed, subject, block, edges, findings);
    }
  }

  static boolean hasNewOrder(UseListOrder directive) {
    List<Integer> written =
        directive.indices().stream().map(it -> Names.number("%" + it.text())).toList();
    List<Integer> inOrder = IntStream.range(0, written.size()).boxed().toList();
    return new HashSet<>(written).containsAll(inOrder) && !written.equals(inOrder);
  }

  private static void reportIndices(Placed<UseListOrder> placed, Findings findings) {
    List<Word> indices = placed.node().indices();
    findings.error(
        placed.span(indices.get(0)),
        CODE,
        indices.size() < 2
            ? "expected at least two indices"
            : "expected the indices 0 to "
                + (indices.size() - 1)
                + ", each once and in a new order");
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
    } else if (scope
        .placeOf(Objects.requireNonNull(definition.name()).text())
        .filter(it -> it.span().start() > placed.span().start())
        .isPresent()) {
      findings.error(placed.span(function), CODE, "expected this directive below the function");
    } else if (!(block.value() instanceof Value.Local name)
        || Names.isNumbered(name.name())
        || definition.body().all(0, Statement.Label.class).stream()
            .noneMatch(it -> it.node().name().equals(name.name()))) {
      findings.error(placed.span(block), CODE, "expected a named block of that function");
    } else if (definition.body().problems().isEmpty()) {
      checkEdges(placed, block, name.name(), definition.body().all(0, Instruction.class), findings);
    }
  }
}
