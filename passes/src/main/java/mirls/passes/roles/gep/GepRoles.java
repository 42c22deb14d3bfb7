package mirls.passes.roles.gep;

import java.util.ArrayList;
import java.util.List;
import mirls.grammar.ir.Operation;
import mirls.grammar.ir.Type;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Span;
import mirls.grammar.text.Wording;
import mirls.passes.roles.Explanation;
import mirls.passes.roles.OperandRole;
import mirls.passes.scope.IrScope;
import mirls.passes.types.Types;

/** Puts a decoded GEP into words, operand by operand. */
final class GepRoles {
  private final IrScope scope;
  private final Placed<Operation> placed;
  private final Gep gep;
  private final GepOffset offset;

  private GepRoles(IrScope scope, Placed<Operation> placed, Types types) {
    this.scope = scope;
    this.placed = placed;
    this.gep = Gep.decode(placed.node(), types);
    this.offset = new GepOffset(gep, types);
  }

  static Explanation explain(IrScope scope, Placed<Operation> placed, Span opcode, Types types) {
    return new GepRoles(scope, placed, types).explain(opcode);
  }

  private Explanation explain(Span opcode) {
    List<OperandRole> roles = new ArrayList<>();
    for (Gep.Step step : gep.steps()) {
      offset.add(step, indexText(step));
      roles.add(role(step));
    }
    boolean complete = gep.isLast(gep.steps().size()) && offset.isKnown() && gep.fault() == null;
    String whole = complete ? "the result is " + offset.fromBase() : "";
    roles.add(0, described(0, "base pointer", whole).labelled(complete ? offset.fromBase() : ""));
    for (int index = roles.size(); index < placed.node().operands().size(); index++) {
      roles.add(described(index, "index", "not decoded"));
    }
    Gep.Fault fault = gep.fault();
    if (fault != null && fault.operand() >= 0) {
      roles.set(fault.operand(), described(fault.operand(), "malformed", fault.message()));
    }
    return new Explanation(opcode, roles, complete ? List.of(remark()) : List.of());
  }

  private String remark() {
    String address = "The address is " + offset.fromBase();
    return gep.steps().isEmpty()
        ? address + "."
        : address + ", where " + name(gep.steps().get(gep.steps().size() - 1).reached()) + " lies.";
  }

  private OperandRole role(Gep.Step step) {
    String soFar = offset.isKnown() ? "byte offset " + offset : "byte offset unknown";
    if (step.kind() == Gep.Kind.FIELD) {
      String field = "field " + step.constant().orElseThrow() + " of " + name(step.container());
      String meaning = soFar + "; must stay constant; reaches " + name(step.reached());
      return described(step.operand(), field, meaning).labelled("field");
    }
    String stride =
        step.bytes().stream()
            .mapToObj(bytes -> bytes + (step.scalable() ? "*vscale" : ""))
            .findFirst()
            .orElse("?");
    String role =
        step.kind() == Gep.Kind.STRIDE
            ? "steps over whole " + name(step.container()) + " values"
            : "element " + indexText(step) + " of " + name(step.container());
    return described(step.operand(), role, "stride " + stride + ", " + soFar)
        .labelled(stride + " ×");
  }

  private String indexText(Gep.Step step) {
    return Wording.shorten(
        scope.text(placed, placed.node().operands().get(step.operand()).value()));
  }

  private OperandRole described(int index, String role, String meaning) {
    return OperandRole.described(
        index, placed.span(placed.node().operands().get(index)), role, meaning);
  }

  private static String name(Type type) {
    return Wording.shorten(type.toString());
  }
}
