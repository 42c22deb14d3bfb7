package mirls.grammar.file;

import java.nio.charset.StandardCharsets;
import java.util.Random;
import mirls.grammar.text.Span;

/** What {@code bench/fuzz} hands to Jazzer. An input is a file; its hash picks the edit to try. */
public final class Fuzzer {
  private static final int LONGEST_CUT = 40;
  private static Language language = Language.IR;

  private Fuzzer() {}

  /** Takes the extension of the language. */
  public static void fuzzerInitialize(String[] arguments) {
    language = Language.ofName("." + arguments[0]).orElseThrow();
  }

  public static void fuzzerTestOneInput(byte[] input) {
    String text = new String(input, StandardCharsets.UTF_8);
    Random random = new Random(text.hashCode());
    int start = random.nextInt(text.length() + 1);
    int end = Math.min(text.length(), start + 1 + random.nextInt(1 + random.nextInt(LONGEST_CUT)));
    Soundness.check(text, language, new Span(start, end));
  }
}
