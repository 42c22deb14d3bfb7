package mirls.grammar.dump;

import java.util.List;
import java.util.regex.Pattern;

/** Tells the lines of a listing from what other output has put between them. */
public final class ListingLines {
  static final String HEAD = "# Machine code for function ";
  static final String END = "# End machine code for function ";

  private static final List<String> HEADER_STARTS =
      List.of(
          HEAD,
          "Frame Objects:",
          "fi#",
          "save/restore points",
          "save points",
          "restore points",
          "Jump Tables:",
          "%jump-table.",
          "Constant Pool:",
          "cp#",
          "Function Live Ins:");

  /** Pasting may have lost the indentation. */
  private static final Pattern BARE_STATEMENT =
      Pattern.compile(
          "(?:[a-z-]+ ){0,8}(?:[%$][^ =]+(?: x [^ =]+){0,2}(?:,| = )|[A-Z][A-Z0-9_]\\w*(?:$| [-%$@&<0-9]| implicit| killed))"
              + "|successors:|liveins:|[;}]");

  private ListingLines() {}

  /** The line is without its slot index. */
  static boolean isCode(String line) {
    return line.isEmpty()
        || isStatement(line)
        || isHeader(line)
        || line.startsWith(END.stripTrailing());
  }

  static boolean isStatement(String line) {
    return line.startsWith("  ")
        || isLabel(line)
        || BARE_STATEMENT.matcher(line.stripLeading()).lookingAt();
  }

  public static boolean isLabel(String line) {
    return line.stripLeading().startsWith("bb.") && line.endsWith(":");
  }

  static boolean isHeader(String line) {
    String text = line.stripLeading();
    for (String start : HEADER_STARTS) {
      if (text.startsWith(start)) {
        return true;
      }
    }
    return false;
  }

  /** Whether a line of a body holds an instruction. */
  public static boolean isInstruction(String line) {
    String text = line.stripLeading();
    return !text.isEmpty()
        && "#;}".indexOf(text.charAt(0)) < 0
        && !text.startsWith("successors:")
        && !text.startsWith("liveins:")
        && !isLabel(text);
  }

  /** An instruction that heads a bundle ends in a brace. */
  public static String withoutBundleBrace(String line) {
    return line.endsWith(" {") ? line.substring(0, line.length() - 2) : line;
  }
}
