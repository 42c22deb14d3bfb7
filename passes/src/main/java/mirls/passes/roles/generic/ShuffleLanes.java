package mirls.passes.roles.generic;

import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import mirls.grammar.mir.LowLevelType;
import mirls.grammar.text.Word;
import mirls.passes.flow.RegisterKinds;
import mirls.passes.roles.RoleSheet;

/** Tells from which source and lane G_SHUFFLE_VECTOR takes each lane of its result. */
final class ShuffleLanes {
  private static final int FIRST_SOURCE = 1;
  private static final int MOST_LISTED = 32;

  private ShuffleLanes() {}

  /** Empty if the length of the sources is unknown, or the mask reaches beyond them. */
  static Optional<String> describe(RoleSheet sheet, List<Word> mask) {
    LowLevelType source =
        RegisterKinds.of(sheet.scope()).typeOf(sheet.instruction().operand(FIRST_SOURCE));
    if (source == null) {
      return Optional.empty();
    }
    int length = Math.max(1, source.lanes());
    StringJoiner lanes = new StringJoiner(", ", "<", mask.size() > MOST_LISTED ? ", ...>" : ">");
    for (Word word : mask.subList(0, Math.min(mask.size(), MOST_LISTED))) {
      String text = word.text();
      if (text.equals("undef") || text.equals("-1")) {
        lanes.add("any");
        continue;
      }
      int lane = text.matches("\\d{1,9}") ? Integer.parseInt(text) : -1;
      if (lane < 0 || lane / length > 1) {
        return Optional.empty();
      }
      lanes.add(sheet.text(FIRST_SOURCE + lane / length) + "[" + lane % length + "]");
    }
    return Optional.of(lanes.toString());
  }
}
