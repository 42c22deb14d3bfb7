package mirls.passes.testing;

import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mirls.grammar.text.Edit;
import mirls.grammar.text.Span;

/** Edits such as a person makes on the way from one sound text to the next. */
public final class Damage {
  private static final Pattern TOKEN = Pattern.compile("[\\w.%@$!-]+|\\S");
  private static final List<String> TYPED =
      List.of(
          "\"",
          "{",
          "}",
          "(",
          ")",
          "[",
          "\n",
          "\r\n",
          " ",
          ",",
          ";",
          "#",
          "/*",
          "*/",
          ":",
          "=",
          "%0",
          "😀",
          "\t",
          "\n---\n",
          "\n...\n",
          "\ndefine void @new() {\n",
          "\n  bb.9:\n",
          "|",
          "'");

  private Damage() {}

  public static Edit random(String text, Random random) {
    Span token = token(text, random);
    String word = text.substring(token.start(), token.end());
    int anywhere = random.nextInt(text.length() + 1);
    return switch (random.nextInt(8)) {
      case 0 -> Edit.delete(token, "drop a token");
      case 1 -> Edit.insert(token.end(), " " + word, "repeat a token");
      case 2 -> new Edit(token(text, random), word, "swap in another token");
      case 3 ->
          Edit.delete(
              new Span(anywhere, Math.min(text.length(), anywhere + random.nextInt(90))), "cut");
      case 4 ->
          Edit.insert(
              anywhere,
              text.substring(
                  token.start(), Math.min(text.length(), token.start() + random.nextInt(200))),
              "paste");
      case 5 ->
          new Edit(token, Long.toString(random.nextLong() >> random.nextInt(64)), "type a number");
      default -> Edit.insert(anywhere, TYPED.get(random.nextInt(TYPED.size())), "type");
    };
  }

  private static Span token(String text, Random random) {
    Matcher token = TOKEN.matcher(text);
    return token.find(random.nextInt(text.length() + 1))
        ? new Span(token.start(), token.end())
        : Span.at(0);
  }
}
