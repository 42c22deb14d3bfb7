package mirls.passes.roles.gep;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import mirls.grammar.ir.Operation;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Span;
import mirls.passes.roles.Explanation;
import mirls.passes.roles.OperandRole;
import mirls.passes.scope.IrScope;
import mirls.passes.types.Layouts;

/** Explains a GEP under every data layout in force, and says which holds where they differ. */
public final class GepReadings {
  private GepReadings() {}

  public static Explanation explain(IrScope scope, Placed<Operation> placed, Span opcode) {
    Layouts layouts = Layouts.of(scope);
    Map<Explanation, String> readings =
        layouts.answers(types -> GepRoles.explain(scope, placed, opcode, types));
    Explanation first = readings.keySet().iterator().next();
    if (readings.size() == 1 && layouts.all().stream().anyMatch(it -> !it.isSurprising())) {
      return first;
    }
    List<String> remarks = new ArrayList<>();
    readings.forEach(
        (reading, origin) ->
            reading
                .remarks()
                .forEach(remark -> remarks.add(remark + " That is by " + origin + ".")));
    return new Explanation(
        opcode, first.operands().stream().map(it -> merged(it, readings)).toList(), remarks);
  }

  /** A label has no room for several answers, so it goes where they differ. */
  private static OperandRole merged(OperandRole first, Map<Explanation, String> readings) {
    Map<String, String> origins = new LinkedHashMap<>();
    Set<String> labels = new HashSet<>();
    readings.forEach(
        (reading, origin) -> {
          OperandRole role = reading.operands().get(first.index());
          origins.merge(role.meaning(), origin, (one, two) -> one + " and " + two);
          labels.add(role.label());
        });
    if (origins.size() == 1) {
      return first;
    }
    String meaning =
        origins.entrySet().stream()
            .map(it -> it.getKey() + " (by " + it.getValue() + ")")
            .collect(Collectors.joining("; or "));
    return OperandRole.described(first.index(), first.span(), first.role(), meaning)
        .labelled(labels.size() == 1 ? first.label() : "");
  }
}
