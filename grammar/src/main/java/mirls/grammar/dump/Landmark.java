package mirls.grammar.dump;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import org.jspecify.annotations.Nullable;

/**
 * A line at which a section starts or ends. Finding them takes a search for a few words, and no
 * look at the other lines.
 *
 * @param lines the line with its break
 * @param span its text, without the margin
 */
record Landmark(Kind kind, Span lines, Span span, String text, Margin margin) {
  enum Kind {
    BANNER,
    /** Starts the part of a module's diff that is about one function. */
    DIFF_PART,
    REPORT,
    HEAD,
    END,
    COMMAND
  }

  static final String DIFF_PART = "*** IR for function ";

  private static final String STARS = "*** ";

  /** Both the head and the end of a listing have this. */
  private static final String LISTING = "achine code for function ";

  private static final int LONGEST_COMMAND = 1 << 16;
  private static final Pattern TOOL =
      Pattern.compile(
          "(?:^|[\\s/\\\\\"'])(?:llc|opt|clang(?:\\+\\+)?)(?:-\\d+)?(?:\\.exe)?[\"']?\\s");

  static boolean mayBeIn(SourceText source) {
    return source.find(STARS, 0) >= 0 || source.find(LISTING, 0) >= 0;
  }

  /** In source order; none if the text shows no sign of a dump. */
  static List<Landmark> all(SourceText source) {
    List<Landmark> found = new ArrayList<>();
    search(source, STARS, found);
    search(source, LISTING, found);
    if (!found.isEmpty()) {
      search(source, "-print-", found);
      search(source, "-verify-machineinstrs", found);
    }
    found.sort(Comparator.comparingInt(it -> it.lines.start()));
    List<Landmark> distinct = new ArrayList<>();
    for (Landmark it : found) {
      if (distinct.isEmpty() || !distinct.get(distinct.size() - 1).lines.equals(it.lines)) {
        distinct.add(it);
      }
    }
    return distinct;
  }

  private static void search(SourceText source, String word, List<Landmark> found) {
    for (int at = source.find(word, 0); at >= 0; ) {
      LogLines line = LogLines.at(source.content(), at);
      Landmark landmark = read(line);
      if (landmark != null) {
        found.add(landmark);
      }
      at = source.find(word, line.nextLine());
    }
  }

  private static @Nullable Landmark read(LogLines line) {
    String whole = line.text();
    String text = whole.stripLeading();
    int indent = whole.length() - text.length();
    boolean isMarked = text.startsWith("+# ") || text.startsWith("-# ");
    text = isMarked ? text.substring(1) : text;
    Kind kind = kindOf(text);
    return kind == null
        ? null
        : new Landmark(
            kind,
            new Span(line.lineStart(), line.nextLine()),
            new Span(line.start() + indent, line.end()),
            text,
            new Margin(indent, isMarked));
  }

  private static @Nullable Kind kindOf(String text) {
    if (text.startsWith(DIFF_PART)) {
      return Kind.DIFF_PART;
    } else if (withoutCommentSign(text).startsWith("*** IR ")) {
      return Kind.BANNER;
    } else if (text.startsWith(VerifierReport.HEAD)) {
      return Kind.REPORT;
    } else if (text.startsWith(ListingLines.HEAD)) {
      return Kind.HEAD;
    } else if (text.startsWith(ListingLines.END)) {
      return Kind.END;
    }
    // A string in a module may quote a command.
    boolean isCommand =
        text.length() < LONGEST_COMMAND
            && !IrLines.isEntity(text)
            && !text.contains("*** ")
            && TOOL.matcher(text).find();
    return isCommand ? Kind.COMMAND : null;
  }

  static String withoutCommentSign(String text) {
    return text.startsWith(";") || text.startsWith("#") ? text.substring(1).stripLeading() : text;
  }
}
