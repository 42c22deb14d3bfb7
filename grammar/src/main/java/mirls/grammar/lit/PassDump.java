package mirls.grammar.lit;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;

/** Finds the sections of what {@code -print-after-all} and its like print. */
public final class PassDump {
  private static final String SIGN = "*** IR Dump ";
  private static final Pattern BANNER =
      Pattern.compile("(?:[;#] ?)?\\*\\*\\* IR Dump (.*?) \\*\\*\\*.*", Pattern.DOTALL);
  private static final Pattern MODULE_LINE =
      Pattern.compile("(?m)^(define |declare |target |--- |name:)");
  private static final Pattern MACHINE_DUMP = Pattern.compile("\\s*# Machine code for function ");

  private PassDump() {}

  /** One for each banner, named by it; none if the text is no dump. */
  public static List<Part> sections(SourceText source) {
    String text = source.content();
    List<Part> sections = new ArrayList<>();
    String name = null;
    int start = source.lineStart(0);
    for (int at = source.find(SIGN, 0);
        at >= 0;
        at = source.find(SIGN, source.lineEnd(source.lineOf(at)))) {
      int line = source.lineOf(at);
      Matcher banner = BANNER.matcher(text).region(source.lineStart(line), source.lineEnd(line));
      if (banner.matches()) {
        // Before the first banner there may be a module, or just a compiler's messages.
        if (name != null || MODULE_LINE.matcher(text).region(start, banner.start()).find()) {
          sections.add(new Part(Objects.toString(name, ""), new Span(start, banner.start()), true));
        }
        name = banner.group(1);
        start = source.lineStart(line + 1);
      }
    }
    if (name != null) {
      sections.add(new Part(name, new Span(start, source.length()), true));
    }
    return sections;
  }

  /** Whether a section is in the form that llc prints for people and cannot read back. */
  public static boolean isMachineDump(SourceText source, Span section) {
    return MACHINE_DUMP
        .matcher(source.content())
        .region(section.start(), section.end())
        .lookingAt();
  }
}
