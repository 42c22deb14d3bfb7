package mirls.passes.verify.ir.names;

import java.util.List;
import java.util.Locale;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Type;
import mirls.grammar.ir.Value;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Word;
import mirls.grammar.text.Wording;
import mirls.passes.flow.Contents;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Local;
import mirls.passes.flow.Site;
import mirls.passes.scope.IrScope;
import mirls.passes.types.ResultTypes;
import mirls.passes.types.Types;

/** Tells the type and the definition of the name under the cursor. */
public final class ValueNotes {
  private ValueNotes() {}

  public static List<String> at(IrScope scope, int offset) {
    for (Placed<Operand> operand : Contents.at(scope, offset).operands()) {
      Value value = operand.node().value();
      if (operand.span(value).touches(offset) && value instanceof Value.Local local) {
        return local(scope, local.name());
      } else if (operand.span(value).touches(offset) && value instanceof Value.Global global) {
        return global(scope, global.name());
      }
    }
    Placed<Instruction> placed = scope.instructionAt(offset).orElse(null);
    Word result = placed == null ? null : placed.node().result();
    if (placed != null && result != null && placed.span(result).touches(offset)) {
      Type type = ResultTypes.of(placed.node(), Types.of(scope));
      return type == null ? List.of() : List.of(result.text() + " has the type " + type + ".");
    }
    return List.of();
  }

  private static List<String> local(IrScope scope, String name) {
    Local local = IrFlow.of(scope).local(name);
    if (local == null || local.type() == null) {
      return List.of();
    }
    Site site = local.site();
    String origin =
        site == null
            ? local.isParameter() ? "a parameter" : "a block"
            : "defined on line "
                + (scope.source().lineOf(local.span().start()) + 1)
                + ": "
                + Wording.shorten(scope.text(site.placed(), site.instruction()));
    return List.of(name + " has the type " + local.type() + " and is " + origin);
  }

  private static List<String> global(IrScope scope, String name) {
    if (scope.symbols().find(name) instanceof Entity.Global global) {
      String kind = global.kind().name().toLowerCase(Locale.ROOT);
      return List.of(
          name
              + " is the address of a "
              + kind
              + " of the type "
              + Wording.shorten(global.type().type().toString()));
    }
    return scope
        .tables()
        .intrinsic(name.substring(1))
        .map(
            it ->
                List.of("The intrinsic " + it.signature(), it.attributes()).stream()
                    .filter(line -> !line.isEmpty())
                    .toList())
        .orElseGet(
            () ->
                scope
                    .symbols()
                    .function(name)
                    .map(it -> name + " is a function of the type " + it.type())
                    .stream()
                    .toList());
  }
}
