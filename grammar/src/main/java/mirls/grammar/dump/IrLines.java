package mirls.grammar.dump;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Pattern;
import mirls.grammar.ir.Names;

/** Tells the lines that LLVM prints for IR from what other output has put between them. */
public final class IrLines {
  private static final List<String> ENTITY_STARTS =
      List.of(
          "declare ",
          "attributes #",
          "target datalayout",
          "target triple",
          "source_filename",
          "module asm",
          "uselistorder");
  private static final Pattern NAMED_ENTITY =
      Pattern.compile("[@!^][^ ]+ = |[@%$]\"[^\"]*\" = |%[^ ]+ = type |\\$[^ ]+ = comdat ");
  private static final Pattern LABEL = Pattern.compile("(?:[-\\w$.]+|\"[^\"]*\"):\\s*(?:;|$)");

  /** Pasting may have lost the indentation. */
  private static final Pattern BARE_INSTRUCTION =
      Pattern.compile(
          "%[^ ]+ = |(?:ret|br|store|call|tail call|switch|invoke|resume|fence) |unreachable$");

  private IrLines() {}

  /** Whether a line belongs to a function or a global variable. */
  static boolean isCode(String line) {
    return isInBody(line) || line.startsWith("define ") || line.startsWith("@") || line.equals("}");
  }

  static boolean isInBody(String line) {
    return line.isEmpty()
        || " \t;".indexOf(line.charAt(0)) >= 0
        || isLabel(line)
        || BARE_INSTRUCTION.matcher(line).lookingAt();
  }

  public static boolean isLabel(String line) {
    return !line.isEmpty()
        && line.charAt(0) > ' '
        && line.indexOf(':') > 0
        && LABEL.matcher(line).lookingAt();
  }

  /** Of the top-level entities, all but a function's definition. */
  static boolean isEntity(String line) {
    return NAMED_ENTITY.matcher(line).lookingAt()
        || ENTITY_STARTS.stream().anyMatch(line::startsWith);
  }

  /** The name in a {@code define} line, as a listing spells it. */
  static String definedBy(String line) {
    int start = line.indexOf('@') + 1;
    boolean isQuoted = line.startsWith("\"", start);
    int end = isQuoted ? line.indexOf('"', start + 1) : line.indexOf('(', start);
    if (start == 0 || end < 0) {
      return "";
    }
    return isQuoted
        ? new String(Names.unescape(line.substring(start + 1, end)), StandardCharsets.UTF_8)
        : line.substring(start, end);
  }
}
