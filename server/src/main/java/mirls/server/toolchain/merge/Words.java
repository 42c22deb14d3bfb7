package mirls.server.toolchain.merge;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Cuts IR or the body of a machine function into words. Comments count as blanks. */
enum Words {
  IR("[%!#]\\d{1,9}(?![-\\w.$])|^\\d{1,9}(?=:)"),
  MIR("(?:%?bb\\.|%(?:fixed-)?stack\\.|[%!])\\d{1,9}(?!\\w)");

  /**
   * @param name for a number that LLVM assigns anew in each print, the word without a percent sign,
   *     such as {@code 3}, {@code bb.3} or {@code !3}; else empty
   */
  record Token(int start, int end, String text, String name) {}

  private static final Pattern MODULE_WIDE = Pattern.compile("[!#]\\d{1,9}");

  private final Pattern pattern;

  Words(String numbered) {
    pattern =
        Pattern.compile(
            "(;.*)|(" + numbered + ")|/\\*[^*\\n]*\\*/|[%@$!&]?\"[^\"]*\"|[%@$!#&]?[-\\w.$]+|\\S");
  }

  List<Token> of(String text) {
    List<Token> tokens = new ArrayList<>();
    Matcher word = pattern.matcher(text);
    while (word.find()) {
      if (word.start(1) < 0) {
        String found = word.group();
        String name = word.start(2) < 0 ? "" : found.substring(found.startsWith("%") ? 1 : 0);
        tokens.add(new Token(word.start(), word.end(), found, name));
      }
    }
    return tokens;
  }

  List<String> namesIn(String text) {
    return of(text).stream().map(Token::name).filter(name -> !name.isEmpty()).toList();
  }

  String rename(String text, UnaryOperator<String> renaming) {
    StringBuilder renamed = new StringBuilder();
    int copied = 0;
    for (Token token : of(text)) {
      if (!token.name.isEmpty()) {
        renamed
            .append(text, copied, token.end - token.name.length())
            .append(renaming.apply(token.name));
        copied = token.end;
      }
    }
    return renamed.append(text, copied, text.length()).toString();
  }

  /** What is left of a text whatever its numbering. */
  String withoutNumbers(String text) {
    return rename(text, Words::kind);
  }

  /** A name without its number. */
  static String kind(String name) {
    int end = name.length();
    while (end > 0 && Character.isDigit(name.charAt(end - 1))) {
      end--;
    }
    return name.substring(0, end);
  }

  static int number(String name) {
    return Integer.parseInt(name.substring(kind(name).length()));
  }

  /** Line by line, as a quote in a comment of the YAML may have no partner. */
  static Stream<String> moduleWideNamesIn(String text) {
    return text.lines().flatMap(line -> IR.namesIn(line).stream()).filter(Words::isModuleWide);
  }

  /** Metadata and attribute groups are numbered across the module, all else within a function. */
  static boolean isModuleWide(String name) {
    return MODULE_WIDE.matcher(name).matches();
  }
}
