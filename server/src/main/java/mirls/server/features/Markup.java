package mirls.server.features;

import java.util.regex.Pattern;

/** How a client wants its text. Whatever comes from the user's file stays text in both. */
public enum Markup {
  PLAIN,
  MARKDOWN;

  /** An underscore inside a word, as in most opcodes, means nothing to Markdown. */
  private static final Pattern SPECIAL =
      Pattern.compile(
          "[\\\\`*\\[\\]<>&|~]|(?<!\\p{Alnum})_|_(?!\\p{Alnum})|^[#+=-]|:(?=//)"
              + "|(?<=^\\d{1,9})[.)]|(?<=www)\\.|(?<=\\w)@",
          Pattern.MULTILINE);

  private static final Pattern UNSAFE_IN_LINK = Pattern.compile("[\\s()<>\\\\]");
  private static final Pattern BACKTICKS = Pattern.compile("`+");

  public String paragraph(String text) {
    return this == PLAIN ? text : SPECIAL.matcher(text).replaceAll("\\\\$0").replace("\n", "  \n");
  }

  /** Columns go in a code block, as not every client draws Markdown tables. */
  public String preformatted(String text) {
    return fenced(text, "text");
  }

  String ir(String text) {
    return fenced(text, "llvm");
  }

  public String diff(String text) {
    return fenced(text, "diff");
  }

  /** To a line of a document, counted from 1. */
  public String link(String label, String uri, int line) {
    if (this == PLAIN) {
      return label + " (line " + line + ")";
    }
    String target =
        UNSAFE_IN_LINK
            .matcher(uri)
            .replaceAll(it -> "%%%02X".formatted((int) it.group().charAt(0)));
    return "[" + paragraph(label) + "](" + target + "#L" + line + ")";
  }

  private String fenced(String text, String language) {
    if (this == PLAIN) {
      return text;
    }
    int longest =
        BACKTICKS.matcher(text).results().mapToInt(run -> run.group().length()).max().orElse(0);
    String fence = "`".repeat(Math.max(3, longest + 1));
    return fence + language + "\n" + text + "\n" + fence;
  }
}
