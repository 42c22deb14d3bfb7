package mirls.passes.release;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mirls.grammar.dump.Dump;
import mirls.grammar.dump.Section;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;

/** Reads the release of LLVM that printed a dump from the log around it. */
public final class LogRelease {
  private static final Pattern TOOL =
      Pattern.compile("(?:^|[\\s/\"'])((?:llc|opt|clang(?:\\+\\+)?|llvm)-(\\d\\d))(?=[\\s/\"'])");
  private static final Pattern LIBRARY = Pattern.compile("(libLLVM(?:-|\\.so\\.)(\\d\\d))\\b");

  private static final Pattern IR_INPUT = Pattern.compile("(\\.ll|\\.bc|\\.mir|<stdin>)'");

  /** Of each word, only the first few mentions are looked at. */
  private static final int MOST_MENTIONS = 20;

  private static final int LAST_WITHOUT_SAVE_POINTS = 21;

  private LogRelease() {}

  public static Release of(Dump dump, int tables) {
    SourceText source = dump.source();
    Section first = dump.sections().get(0);
    return dump.commandOf(first)
        .flatMap(command -> in(source.slice(command.span()), TOOL))
        .or(() -> near(source, "libLLVM", LIBRARY))
        .or(() -> near(source, " version ", Producer.VERSION))
        .or(() -> byForm(source, tables))
        .orElse(new Release(tables, Release.Source.DEFAULT, "as nothing names another"));
  }

  /** From LLVM 22 on, the frame objects of a listing are followed by its save points. */
  private static Optional<Release> byForm(SourceText source, int tables) {
    int frame = source.content().indexOf("Frame Objects:");
    int end = frame < 0 ? -1 : source.content().indexOf("bb.", frame);
    return tables > LAST_WITHOUT_SAVE_POINTS
            && end > 0
            && !source.slice(new Span(frame, end)).contains("save")
        ? Optional.of(
            new Release(
                LAST_WITHOUT_SAVE_POINTS,
                Release.Source.SYNTAX,
                "or an earlier one, as the log's frames have no save points"))
        : Optional.empty();
  }

  private static Optional<Release> near(SourceText source, String word, Pattern pattern) {
    Optional<Release> found = Optional.empty();
    int at = source.content().indexOf(word);
    for (int seen = 0; seen < MOST_MENTIONS && at >= 0 && found.isEmpty(); seen++) {
      int line = source.lineOf(at);
      String text = source.slice(source.line(line));
      found = text.contains("!") && readsIr(source) ? Optional.empty() : in(text, pattern);
      at = found.isPresent() ? -1 : source.content().indexOf(word, source.lineEnd(line));
    }
    return found;
  }

  /** If so, the compiler that the metadata names is not the one that printed the dump. */
  private static boolean readsIr(SourceText source) {
    int at = source.content().indexOf("; ModuleID = ");
    return at < 0 || IR_INPUT.matcher(source.slice(source.line(source.lineOf(at)))).find();
  }

  private static Optional<Release> in(String line, Pattern pattern) {
    Matcher named = pattern.matcher(line);
    return named.find()
        ? Optional.of(
            new Release(
                Integer.parseInt(named.group(2)),
                Release.Source.PRODUCER,
                "as the log names " + named.group(1)))
        : Optional.empty();
  }
}
