package mirls.grammar.file;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** The two languages that mirls reads. */
public enum Language {
  IR,
  MIR;

  private static final Pattern MIR_LINE = Pattern.compile("(?m)^(--- +\\||body: *\\|)");

  public static Optional<Language> ofName(String fileName) {
    String name = fileName.toLowerCase(Locale.ROOT);
    if (name.endsWith(".mir")) {
      return Optional.of(MIR);
    }
    return name.endsWith(".ll") ? Optional.of(IR) : Optional.empty();
  }

  /** By the name's extension, or for an unsaved buffer by what it holds. */
  public static Language of(String fileName, String text) {
    return ofName(fileName).orElseGet(() -> MIR_LINE.matcher(text).find() ? MIR : IR);
  }
}
