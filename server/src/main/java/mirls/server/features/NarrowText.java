package mirls.server.features;

import java.util.ArrayList;
import java.util.List;

/** Keeps preformatted text within a width, as an editor would wrap it anywhere. */
final class NarrowText {
  private NarrowText() {}

  /** Padded or cut to that many characters. */
  static String fit(String text, int width) {
    int length = text.codePointCount(0, text.length());
    return length <= width
        ? text + " ".repeat(width - length)
        : text.substring(0, text.offsetByCodePoints(0, width - 1)) + "…";
  }

  /** Fills lines with items and commas. If they are too few, the last says how many are left. */
  static List<String> pack(List<String> items, int width, int mostLines) {
    List<String> lines = new ArrayList<>();
    String line = "";
    for (int index = 0; index < items.size(); index++) {
      int left = items.size() - index - 1;
      boolean isLastLine = lines.size() == mostLines - 1;
      int room = width - (left == 0 ? 0 : isLastLine ? more(left).length() + 2 : 1);
      String item = items.get(index);
      if (line.isEmpty()) {
        line = fit(item, room).stripTrailing();
      } else if (line.length() + 2 + item.length() <= room) {
        line += ", " + item;
      } else if (isLastLine) {
        line += ", " + more(left + 1);
        break;
      } else {
        lines.add(line + ",");
        line = "";
        index--;
      }
    }
    lines.add(line);
    return lines;
  }

  static String more(int count) {
    return "… " + count + " more";
  }
}
