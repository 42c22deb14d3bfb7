package mirls.passes.tables;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.zip.CRC32;

/** The file of a table: a heading, the sorted rows, and rows that vouch for them. */
public final class TableFile {
  /** How every table starts, in all formats. */
  public static final String HEADING = "# Generated from LLVM ";

  /** Raise it when a row changes its meaning, or mirls needs a new one. */
  static final int FORMAT = 2;

  private static final String CREDIT =
      "# The facts are the LLVM Project's: Apache-2.0 WITH LLVM-exception,"
          + " https://llvm.org/LICENSE.txt\n";

  private TableFile() {}

  /**
   * Of several rows with one key, the first counts.
   *
   * @param release such as {@code 19.1.7}
   */
  public static byte[] of(String release, List<String> rows) {
    SortedMap<String, String> sorted = new TreeMap<>();
    for (String row : rows) {
      int keyEnd = row.indexOf(' ', row.indexOf(' ') + 1);
      sorted.putIfAbsent(keyEnd < 0 ? row : row.substring(0, keyEnd), row.stripTrailing() + "\n");
    }
    String checksum = checksum(String.join("", sorted.values()));
    String major = Table.split(release, '.').get(0);
    sorted.put("table checksum", "table checksum " + checksum + "\n");
    sorted.put("table version", "table version " + FORMAT + " " + major + "\n");
    return (heading(release) + CREDIT + String.join("", sorted.values()))
        .getBytes(StandardCharsets.ISO_8859_1);
  }

  /** The first line of the tables of a release. */
  public static String heading(String release) {
    return HEADING + release + " by 'mirls tables'. Do not edit.\n";
  }

  /** Whether the file is of today's format, and has the rows that it was written with. */
  public static boolean isIntact(byte[] content) {
    try {
      Table table = new Table("", content);
      return table.format() == FORMAT && hasItsChecksum(table);
    } catch (UnusableTables unusable) {
      return false;
    }
  }

  static boolean hasItsChecksum(Table table) {
    return table.find("table", "checksum").filter(List.of(checksum(table.facts()))::equals).isPresent();
  }

  private static String checksum(String rows) {
    CRC32 sum = new CRC32();
    sum.update(rows.getBytes(StandardCharsets.ISO_8859_1));
    return Long.toHexString(sum.getValue());
  }
}
