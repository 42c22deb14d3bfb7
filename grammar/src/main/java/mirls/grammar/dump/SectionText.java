package mirls.grammar.dump;

import java.util.Arrays;
import mirls.grammar.text.Span;

/**
 * The code of a section with blanks for all else: margins, slot indexes, chatter and the lines that
 * a diff removes. Offsets count from the start of the code.
 *
 * @param isWhole false if something that may have been code is missing
 * @param isPlain whether nothing had to be blanked
 */
public record SectionText(String text, boolean isWhole, boolean isPlain) {

  public static SectionText of(String log, Section section) {
    Span code = section.code();
    char[] text = new char[code.length()];
    Arrays.fill(text, ' ');
    boolean isWhole = !section.isCut();
    boolean inFunction = section.kind() == Section.Kind.IR_BLOCKS;
    LogLines line = new LogLines(log, code, section.margin());
    while (line.advance()) {
      if (log.charAt(line.nextLine() - 1) == '\n') {
        text[line.nextLine() - 1 - code.start()] = '\n';
      }
      if (line.mark() == '-' || line.isBlank()) {
        continue;
      }
      int start = section.isIr() ? line.start() : line.afterSlotIndex();
      String own = line.textInPlace(start);
      boolean isCode;
      if (section.isIr()) {
        boolean opens = own.startsWith("define ");
        isCode =
            inFunction
                ? IrLines.isInBody(own) || own.startsWith("}")
                : opens || own.startsWith(";") || IrLines.isEntity(own);
        isWhole &= isCode || !inFunction;
        inFunction = inFunction ? !own.startsWith("}") : opens && !own.endsWith("}");
      } else {
        isCode = section.report() != null || ListingLines.isCode(own);
        isWhole &= isCode;
      }
      if (isCode) {
        own.getChars(0, own.length(), text, start - code.start());
      }
    }
    String cleaned = new String(text);
    return new SectionText(cleaned, isWhole, isSameButForBlanks(cleaned, log, code.start()));
  }

  /** The lines of code alone, as LLVM printed them. */
  public static String withoutMargins(String log, Section section) {
    String text = of(log, section).text;
    int origin = section.code().start();
    StringBuilder code = new StringBuilder(text.length());
    LogLines line = new LogLines(log, section.code(), section.margin());
    while (line.advance()) {
      code.append(
              text.substring(line.start() - origin, Math.max(line.start(), line.end()) - origin)
                  .stripTrailing())
          .append('\n');
    }
    return code.toString();
  }

  private static boolean isSameButForBlanks(String cleaned, String log, int origin) {
    for (int at = 0; at < cleaned.length(); at++) {
      if (cleaned.charAt(at) == ' ' && log.charAt(origin + at) > ' ') {
        return false;
      }
    }
    return true;
  }
}
