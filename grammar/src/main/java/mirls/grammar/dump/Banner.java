package mirls.grammar.dump;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mirls.grammar.text.Span;

/**
 * The line that says at which pass the code below it was printed.
 *
 * @param title the pass in words, such as {@code Greedy Register Allocator}
 * @param pass its name on the command line, such as {@code greedy}, or else the title
 * @param subject what it ran on, such as {@code f}, {@code (f, g)} or {@code [module]}; may be
 *     empty
 */
public record Banner(Span span, Moment moment, String title, String pass, String subject) {
  /** What stands for a whole module where a function's name would. */
  public static final String MODULE = "[module]";

  public static final String FINALIZE_ISEL = "finalize-isel";

  private static final String LOOP_OWNER = " in function ";
  private static final Pattern TAIL = Pattern.compile(" \\((?:function|scc): (.*)\\)");
  private static final List<String> NOT_RUN =
      List.of(" ignored", " filtered out", " invalidated", " (invalidated)");

  public enum Moment {
    START,
    BEFORE,
    AFTER,
    /** After a pass, as {@code -print-changed} words it. Releases up to 16 word all banners so. */
    CHANGED,
    /** After a pass that LLVM says has changed nothing. No code follows. */
    UNCHANGED,
    /** A pass of which LLVM tells nothing, such as a pass manager. */
    UNTOLD,
    /** The machine verifier's, which names the pass in words only. */
    VERIFIED
  }

  /** The text is without its margin. */
  static Optional<Banner> read(Span span, String text) {
    String line = Landmark.withoutCommentSign(text);
    int close = line.indexOf(" ***", 4);
    if (!line.startsWith("*** IR ") || close < "*** IR ".length()) {
      return Optional.empty();
    }
    String words = line.substring("*** IR ".length(), close);
    String tail = line.substring(close + " ***".length());
    if (words.equals("Dump At Start")) {
      return Optional.of(new Banner(span, Moment.START, "start", "start", MODULE));
    }
    for (String lead : List.of("Dump After ", "Dump Before ", "Pass ", "Deleted After ")) {
      if (words.startsWith(lead)) {
        Moment moment =
            switch (lead) {
              case "Dump After " -> text.startsWith("*") ? Moment.CHANGED : Moment.AFTER;
              case "Dump Before " -> Moment.BEFORE;
              default -> Moment.UNTOLD;
            };
        return Optional.of(ofPass(span, moment, words.substring(lead.length()), tail));
      }
    }
    return Optional.empty();
  }

  /** {@code # After Greedy Register Allocator}, above a listing. */
  static Optional<Banner> ofVerifier(Span span, String line) {
    boolean isAfter = line.startsWith("# After ");
    if (!isAfter && !line.startsWith("# Before ")) {
      return Optional.empty();
    }
    String title = line.substring(line.indexOf(' ', 2) + 1).replaceFirst(":$", "");
    return Optional.of(
        new Banner(span, isAfter ? Moment.VERIFIED : Moment.BEFORE, title, title, ""));
  }

  private static Banner ofPass(Span span, Moment told, String words, String tail) {
    Moment moment = told;
    String rest = words;
    String unchanged = " omitted because no change";
    if (rest.endsWith(unchanged)) {
      moment = Moment.UNCHANGED;
      rest = rest.substring(0, rest.length() - unchanged.length());
    }
    for (String ending : NOT_RUN) {
      if (rest.endsWith(ending)) {
        moment = Moment.UNTOLD;
        rest = rest.substring(0, rest.length() - ending.length());
      }
    }
    int on = tail.isEmpty() ? subjectStart(rest) : -1;
    moment = moment == Moment.CHANGED && on < 0 ? Moment.AFTER : moment;
    String subject = on < 0 ? subjectIn(tail) : rest.substring(on + " on ".length());
    String title = withoutNumber(on < 0 ? rest : rest.substring(0, on));
    int open = argumentStart(title);
    return open < 0
        ? new Banner(span, moment, title, title, subject)
        : new Banner(
            span,
            moment,
            title.substring(0, open),
            title.substring(open + 2, title.length() - 1),
            subject);
  }

  private static String subjectIn(String tail) {
    Matcher found = tail.length() > 1 ? TAIL.matcher(tail) : null;
    return found != null && found.matches() ? found.group(1) : "";
  }

  /** A title in words may itself hold an "on", and then ends with the pass's name. */
  private static int subjectStart(String words) {
    int afterName = words.indexOf(") on ");
    int open = argumentStart(words);
    if (afterName < 0 && open >= 0 && !words.startsWith(" on", open - " on".length())) {
      return -1;
    }
    return afterName < 0 ? words.indexOf(" on ") : afterName + 1;
  }

  private static int argumentStart(String title) {
    int open = title.lastIndexOf(" (");
    return open > 0
            && title.endsWith(")")
            && open + 3 < title.length()
            && title.indexOf(' ', open + 1) < 0
        ? open
        : -1;
  }

  /** {@code -print-before-pass-number} puts one before the name. */
  private static String withoutNumber(String title) {
    int at = 0;
    while (at < title.length() && LogLines.isDigit(title.charAt(at))) {
      at++;
    }
    return at > 0 && title.startsWith("-", at) ? title.substring(at + 1) : title;
  }

  /** The functions that the subject names. */
  public List<String> functions() {
    int owner = subject.lastIndexOf(LOOP_OWNER);
    if (subject.startsWith("loop ") && owner >= 0) {
      return List.of(subject.substring(owner + LOOP_OWNER.length()));
    }
    if (subject.startsWith("(") && subject.endsWith(")")) {
      return List.of(subject.substring(1, subject.length() - 1).split(", ", -1));
    }
    return subject.isEmpty() || subject.equals(MODULE) ? List.of() : List.of(subject);
  }

  /** Whether what has changed since an earlier banner is the work of that banner's pass. */
  public boolean followsThePassOf(Banner earlier) {
    return moment == Moment.BEFORE && earlier.moment == Moment.BEFORE;
  }

  /** Whether its pass is SelectionDAG, whose work {@code finalize-isel} has yet to complete. */
  public boolean selectsInstructions() {
    return (pass.endsWith("-isel") || title.contains("Instruction Selection"))
        && !pass.equals(FINALIZE_ISEL);
  }

  public boolean makesMachineCode() {
    return selectsInstructions() || pass.equals("irtranslator");
  }

  /** Completes "first seen ...". */
  public String when() {
    return switch (moment) {
      case START -> "at the start";
      case BEFORE -> "before " + pass;
      default -> "after " + pass;
    };
  }

  /** For the part of a module's diff that is about one function. */
  Banner forPart(Span line, String function) {
    return new Banner(line, moment, title, pass, function);
  }
}
