package mirls.passes.verify.ir.globals;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.Type;
import mirls.grammar.ir.TypeUse;
import mirls.grammar.text.Code;
import mirls.grammar.text.Limits;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Word;
import mirls.passes.check.Findings;
import mirls.passes.scope.IrScope;
import mirls.passes.types.Types;

/**
 * Marks a type that contains itself. Of several that contain each other, the last closes the cycle.
 */
public final class RecursiveTypes {
  private RecursiveTypes() {}

  public static void check(IrScope scope, Placed<Entity.TypeDefinition> placed, Findings findings) {
    TypeUse body = placed.node().body();
    Word name = placed.node().name();
    if (body != null && holds(scope, body.type(), name.text(), placed.span().start())) {
      findings.error(
          placed.span(name),
          Code.IR_TYPE,
          name.text() + " contains itself; only a pointer can lead back to it");
    }
  }

  private static boolean holds(IrScope scope, Type body, String name, int offset) {
    Set<String> seen = new HashSet<>();
    Deque<Type> open = new ArrayDeque<>(List.of(body));
    while (!open.isEmpty()) {
      Type type = open.pop();
      if (!(type instanceof Type.Named named)) {
        open.addAll(Types.parts(type));
      } else if (named.name().equals(name)) {
        return true;
      } else if (seen.size() < Limits.NESTING && seen.add(named.name())) {
        scope
            .placeOf(named.name())
            .filter(place -> place.span().start() < offset)
            .ifPresent(above -> open.push(scope.symbols().resolve(named)));
      }
    }
    return false;
  }
}
