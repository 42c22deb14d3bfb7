package mirls.passes.tables;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;

/**
 * A generated table: sorted lines of {@code kind key field...}. It is searched where it lies, so
 * opening one costs no more than reading its bytes.
 */
final class Table {
  /** Stands for a field that is empty. */
  static final String NOTHING = "-";

  private static final List<String> FORMATS = List.of("1", Integer.toString(TableFile.FORMAT));

  private final String text;
  private final int format;
  private final int llvmVersion;

  Table(String file, byte[] content) {
    // Tables are ASCII, and this charset is a plain copy.
    text = new String(content, StandardCharsets.ISO_8859_1);
    if (!text.endsWith("\n")) {
      throw new UnusableTables(file + " is cut short");
    }
    List<String> version = find("table", "version").orElse(List.of());
    // The row lies near the end.
    if (version.isEmpty() && text.startsWith(TableFile.HEADING)) {
      throw new UnusableTables(file + " is cut short or garbled: it names no format");
    }
    if (version.isEmpty() || !FORMATS.contains(version.get(0))) {
      String found = version.isEmpty() ? "names no format" : "has format " + version.get(0);
      throw new UnusableTables(
          file + " " + found + ", and this mirls reads formats " + String.join(" and ", FORMATS));
    }
    format = Integer.parseInt(version.get(0));
    if (version.size() < 2 || !version.get(1).matches("\\d{1,4}")) {
      throw new UnusableTables(file + " names no release of LLVM");
    }
    llvmVersion = Integer.parseInt(version.get(1));
  }

  int llvmVersion() {
    return llvmVersion;
  }

  int format() {
    return format;
  }

  List<String> lines() {
    return split(text.substring(0, text.length() - 1), '\n');
  }

  /** The rows, without the heading and those about the table itself. */
  String facts() {
    int own = firstLineFrom("table ");
    return text.substring(Math.min(firstLineFrom("$"), own), own)
        + text.substring(firstLineFrom("table!"));
  }

  /** The fields after the key. */
  Optional<List<String>> find(String kind, String key) {
    String head = kind.concat(" ").concat(key);
    int start = firstLineFrom(head);
    int end = start + head.length();
    if (key.indexOf(' ') >= 0 || key.indexOf('\n') >= 0 || !text.startsWith(head, start)) {
      return Optional.empty();
    }
    return switch (text.charAt(end)) {
      case '\n' -> Optional.of(List.of());
      case ' ' -> Optional.of(split(text.substring(end + 1, text.indexOf('\n', end)), ' '));
      default -> Optional.empty();
    };
  }

  /** The fields of a row that another row refers to. */
  List<String> row(String kind, String key) {
    return find(kind, key).orElseThrow(() -> new IllegalStateException("no " + kind + " " + key));
  }

  /** The keys of one kind that start with a prefix, in order. */
  List<String> keys(String kind, String prefix) {
    List<String> keys = new ArrayList<>();
    forEach(kind, prefix, (key, first) -> keys.add(key));
    return Collections.unmodifiableList(keys);
  }

  /** Visits the key and first field of the rows of one kind whose key starts with a prefix. */
  void forEach(String kind, String prefix, BiConsumer<String, String> visitor) {
    String head = kind.concat(" ").concat(prefix);
    for (int at = firstLineFrom(head); text.startsWith(head, at); ) {
      int end = text.indexOf('\n', at);
      int keyEnd = fieldEnd(at + kind.length() + 1, end);
      int first = Math.min(keyEnd + 1, end);
      visitor.accept(
          text.substring(at + kind.length() + 1, keyEnd),
          text.substring(first, fieldEnd(first, end)));
      at = end + 1;
    }
  }

  private int fieldEnd(int start, int lineEnd) {
    int blank = text.indexOf(' ', start);
    return blank < 0 ? lineEnd : Math.min(blank, lineEnd);
  }

  private int firstLineFrom(String head) {
    int low = 0;
    int high = text.length();
    while (low < high) {
      int start = text.lastIndexOf('\n', (low + high) / 2 - 1) + 1;
      int end = text.indexOf('\n', start);
      if (text.substring(start, end).compareTo(head) < 0) {
        low = end + 1;
      } else {
        high = start;
      }
    }
    return low;
  }

  static String orEmpty(String field) {
    return field.equals(NOTHING) ? "" : field;
  }

  /** The items of a field such as {@code a,b}. */
  static List<String> items(String field) {
    return field.equals(NOTHING) ? List.of() : split(field, ',');
  }

  /** One number of an item such as {@code 32:4:4}. */
  static int number(String item, int position) {
    return Integer.parseInt(split(item, ':').get(position));
  }

  /** The set in a field such as {@code 1-4,9}. */
  static BitSet set(String field) {
    BitSet set = new BitSet();
    for (String range : items(field)) {
      List<String> ends = split(range, '-');
      set.set(Integer.parseInt(ends.get(0)), Integer.parseInt(ends.get(ends.size() - 1)) + 1);
    }
    return set;
  }

  static List<BitSet> sets(List<String> fields) {
    return fields.stream().map(Table::set).toList();
  }

  /** A list has one entry for each hardware mode, or a single one for all. */
  static <T> T inMode(List<T> entries, int mode) {
    return entries.get(entries.size() == 1 ? 0 : mode);
  }

  static List<String> split(String text, char separator) {
    List<String> parts = new ArrayList<>();
    int start = 0;
    for (int end = text.indexOf(separator); end >= 0; end = text.indexOf(separator, start)) {
      parts.add(text.substring(start, end));
      start = end + 1;
    }
    parts.add(text.substring(start));
    return Collections.unmodifiableList(parts);
  }
}
