package mirls.passes.dump;

import java.util.BitSet;
import java.util.List;
import mirls.grammar.dump.Banner;
import mirls.grammar.dump.Section;

/** Finds the listings from instruction selection up to {@code finalize-isel}. */
final class Unfinished {
  private Unfinished() {}

  /**
   * Without a banner of {@code finalize-isel}, only the selector's own section is known to be one.
   */
  static BitSet among(List<Section> sections) {
    BitSet unfinished = new BitSet();
    int selection = -1;
    for (int index = 0; index < sections.size(); index++) {
      Banner banner = sections.get(index).banner();
      if (banner == null) {
        continue;
      }
      if (banner.pass().equals(Banner.FINALIZE_ISEL)) {
        int end = banner.moment() == Banner.Moment.BEFORE ? index + 1 : index;
        unfinished.set(selection < 0 ? index : selection, end);
        selection = -1;
      } else if (banner.selectsInstructions()) {
        unfinished.set(index);
        selection = index;
      }
    }
    return unfinished;
  }
}
