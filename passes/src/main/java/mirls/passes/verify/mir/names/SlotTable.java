package mirls.passes.verify.mir.names;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import mirls.grammar.ir.Names;
import mirls.grammar.mir.MachineOperand.Slot;
import mirls.grammar.mir.Yaml;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Span;
import mirls.passes.scope.MirScope;

/** The stack objects, constants and jump tables that a function's YAML defines. */
record SlotTable(Map<Slot.Kind, Map<Integer, String>> names) {
  private static final Map<Slot.Kind, String> KEYS =
      Map.of(
          Slot.Kind.STACK,
          "stack",
          Slot.Kind.FIXED_STACK,
          "fixedStack",
          Slot.Kind.CONSTANT_POOL,
          "constants",
          Slot.Kind.JUMP_TABLE,
          "jumpTable");

  record Definition(int number, String name, Span span) {}

  static SlotTable of(MirScope scope) {
    return scope.lasting(SlotTable.class, () -> read(scope));
  }

  static List<Definition> definitions(MirScope scope, Slot.Kind kind) {
    Placed<Yaml.Entry> entry =
        Optional.ofNullable(KEYS.get(kind)).flatMap(scope::entry).orElse(null);
    if (entry == null) {
      return List.of();
    }
    Yaml section = entry.node().value();
    return section.get("entries").orElse(section).items().stream()
        .flatMap(
            item ->
                item.get("id").stream()
                    .map(
                        id ->
                            new Definition(
                                Names.number("%" + id.text()), item.text("name"), entry.span(id))))
        .toList();
  }

  static String id(Slot.Kind kind, int number) {
    return kind.prefix() + Integer.toUnsignedString(number);
  }

  private static SlotTable read(MirScope scope) {
    Map<Slot.Kind, Map<Integer, String>> names = new EnumMap<>(Slot.Kind.class);
    for (Slot.Kind kind : KEYS.keySet()) {
      for (Definition it : definitions(scope, kind)) {
        names.computeIfAbsent(kind, key -> new HashMap<>()).putIfAbsent(it.number, it.name);
      }
    }
    return new SlotTable(names);
  }
}
