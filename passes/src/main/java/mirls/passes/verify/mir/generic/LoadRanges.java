package mirls.passes.verify.mir.generic;

import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.Metadata;
import mirls.grammar.mir.LowLevelType;
import mirls.grammar.mir.MemoryOperand;
import mirls.grammar.text.Code;
import mirls.passes.check.Findings;
import mirls.passes.flow.MachineSite;
import mirls.passes.flow.RegisterKinds;
import mirls.passes.scope.MirScope;

/** Marks the {@code !range} of a G_LOAD whose bounds are not of the type of each loaded element. */
public final class LoadRanges {
  private LoadRanges() {}

  public static void check(MirScope scope, MachineSite site, Findings findings) {
    if (!site.opcode().equals("G_LOAD") || site.instruction().memoryOperands().size() != 1) {
      return;
    }
    MemoryOperand access = site.instruction().memoryOperands().get(0);
    Attribute range = Attribute.find(access.properties(), "!range").orElse(null);
    LowLevelType memory = access.type();
    LowLevelType result = RegisterKinds.of(scope).typeOf(site.instruction().operand(0));
    if (range == null || memory == null || result == null) {
      return;
    }
    String bounds = typeOfBounds(scope, range.argument());
    if (!bounds.isEmpty() && (memory.pointer() || !bounds.equals("i" + memory.number()))) {
      findings.error(
          site.span(range),
          Code.MIR_GENERIC,
          "this range is of " + bounds + ", but the access is of " + memory);
    } else if (result.lanes() != memory.lanes() || (result.pointer() && result.lanes() == 0)) {
      findings.error(
          site.span(range),
          Code.MIR_GENERIC,
          "a range needs a result of the shape of its access, " + memory + ", not " + result);
    }
  }

  private static String typeOfBounds(MirScope scope, String name) {
    return scope.symbols().resolve(new Metadata.Reference(0, 0, name))
                instanceof Metadata.Tuple tuple
            && !tuple.elements().isEmpty()
            && tuple.elements().get(0) instanceof Metadata.OfValue low
        ? low.operand().type().toString()
        : "";
  }
}
