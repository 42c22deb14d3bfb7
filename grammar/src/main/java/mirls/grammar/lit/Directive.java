package mirls.grammar.lit;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import mirls.grammar.syntax.SharedStrings;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Word;

/** A comment that starts with a word such as {@code CHECK-NEXT:}, which FileCheck might read. */
public record Directive(Word word, boolean hasColon, int line, String pattern) {
  private static final String COMMENT_STARTS = ";#/";

  public static List<Directive> all(SourceText source) {
    String text = source.content();
    List<Directive> directives = new ArrayList<>();
    for (int line = 0; line < source.lineCount(); line++) {
      int first = source.firstNonBlank(line);
      int limit = source.lineEnd(line);
      int start = first;
      while (start < limit
          && (COMMENT_STARTS.indexOf(text.charAt(start)) >= 0
              || (start > first && text.charAt(start) <= ' '))) {
        start++;
      }
      int end = start;
      while (start > first && end < limit && isWordPart(text.charAt(end))) {
        end++;
      }
      if (end > start) {
        int colon = text.startsWith("{", end) ? afterModifiers(text, end, limit) : end;
        boolean hasColon = text.startsWith(":", colon);
        directives.add(
            new Directive(
                new Word(start, end, SharedStrings.of(text, start, end)),
                hasColon,
                line,
                text.substring(hasColon ? colon + 1 : end, limit)));
      }
    }
    return directives;
  }

  private static int afterModifiers(String text, int start, int limit) {
    Matcher modifiers = CheckLineScanner.MODIFIERS.matcher(text).region(start, limit);
    return modifiers.lookingAt() ? modifiers.end() : start;
  }

  private static boolean isWordPart(char c) {
    return Character.isLetterOrDigit(c) || c == '-' || c == '_';
  }
}
