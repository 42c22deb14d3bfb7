package mirls.passes.describe;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import mirls.grammar.ir.Type;
import mirls.grammar.text.Wording;
import mirls.passes.describe.Description.Columns;
import mirls.passes.describe.Description.Part;
import mirls.passes.describe.Description.Prose;
import mirls.passes.scope.Scope;
import mirls.passes.types.Layouts;
import mirls.passes.types.Sizes;
import mirls.passes.types.Types;

/**
 * The size and alignment of a type, and the offsets of a struct's fields, by each layout in force.
 */
final class TypeLayout {
  private static final int MOST_FIELDS = 40;
  private static final String ROW = "%5s  %6s  %4s  %s";

  /** The table is empty unless the type is a struct. */
  private record Reading(String size, String fields) {}

  private TypeLayout() {}

  static List<Part> of(Scope scope, Type type) {
    Layouts layouts = Layouts.of(scope);
    String name = Wording.shorten(type.toString());
    Map<Optional<Reading>, String> readings = layouts.answers(types -> read(types, type));
    boolean allAgree = readings.size() == 1 && layouts.all().size() > 1;
    List<Part> parts = new ArrayList<>();
    readings.forEach(
        (reading, origin) ->
            reading.ifPresent(
                it -> {
                  parts.add(
                      new Prose(
                          name
                              + ": "
                              + it.size
                              + ", by "
                              + (allAgree ? "the data layout of every RUN line" : origin)
                              + "."));
                  if (!it.fields.isEmpty()) {
                    parts.add(new Columns(it.fields));
                  }
                }));
    if (type instanceof Type.Named && Types.of(scope).sizes().isUnsized(type)) {
      parts.add(new Prose(name + " has no size."));
    }
    return parts;
  }

  private static Optional<Reading> read(Types types, Type type) {
    return types
        .sizes()
        .of(type)
        // LLVM counts bits in 64, so it has no size for more either.
        .filter(size -> size.bytes() >= 0 && size.bytes() <= Long.MAX_VALUE / 4)
        .map(
            size ->
                new Reading(
                    bytes(size.bytes(), size)
                        + padding(types, type, size)
                        + ", aligned to "
                        + size.alignment(),
                    types.body(type) instanceof Type.Struct struct
                        ? fields(types, struct, size)
                        : ""));
  }

  private static String padding(Types types, Type type, Sizes.Size size) {
    long stored = (types.sizes().bits(types.normal(type)) + Byte.SIZE - 1) / Byte.SIZE;
    return stored == 0 || stored == size.bytes()
        ? ""
        : " (a store writes " + bytes(stored, size) + ")";
  }

  private static String bytes(long count, Sizes.Size size) {
    return size.scalable() ? count + "*vscale bytes" : Wording.count(count, "byte");
  }

  private static String fields(Types types, Type.Struct struct, Sizes.Size whole) {
    int count = struct.fields().size();
    List<String> rows =
        new ArrayList<>(
            List.of(
                ROW.formatted(
                    "field",
                    "offset",
                    "size",
                    whole.scalable() ? "type (all times vscale)" : "type")));
    for (int index = 0; index < Math.min(count, MOST_FIELDS); index++) {
      Type field = struct.fields().get(index);
      long offset = whole.offsets().get(index);
      long end = offset + types.sizes().of(field).map(Sizes.Size::bytes).orElse(0L);
      long next = index + 1 < count ? whole.offsets().get(index + 1) : whole.bytes();
      rows.add(ROW.formatted(index, offset, end - offset, Wording.shorten(field.toString())));
      if (end < next) {
        rows.add(ROW.formatted("", end, next - end, "(padding)"));
      }
    }
    if (count > MOST_FIELDS) {
      rows.add("and " + (count - MOST_FIELDS) + " more");
    }
    return count == 0 ? "" : String.join("\n", rows);
  }
}
