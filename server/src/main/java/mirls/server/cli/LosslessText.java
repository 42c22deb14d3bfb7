package mirls.server.cli;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * A file's text, and the way back to its bytes. LLVM takes any bytes in strings and comments; a
 * file that is not UTF-8 is read as Latin-1, the one charset that gives them all back.
 */
record LosslessText(String text, boolean isUtf8) {
  private static final String MARK = "\uFEFF";
  private static final String MARK_IN_LATIN_1 = "ï»¿";

  static LosslessText of(byte[] bytes) {
    String utf8 = new String(bytes, StandardCharsets.UTF_8);
    if (Arrays.equals(bytes, utf8.getBytes(StandardCharsets.UTF_8))) {
      return new LosslessText(utf8, true);
    }
    String latin1 = new String(bytes, StandardCharsets.ISO_8859_1);
    return new LosslessText(latin1.replaceFirst("^" + MARK_IN_LATIN_1, MARK), false);
  }

  byte[] encode(String changed) {
    return isUtf8
        ? changed.getBytes(StandardCharsets.UTF_8)
        : changed.replace(MARK, MARK_IN_LATIN_1).getBytes(StandardCharsets.ISO_8859_1);
  }
}
