package mirls.passes.release;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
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

  private static final int ENDS = 1 << 20;

  private LogRelease() {}

  public static Release of(Dump dump, int tables) {
    SourceText source = dump.source();
    Section first = dump.sections().get(0);
    return dump.commandOf(first)
        .flatMap(command -> in(source.slice(command.span()), TOOL))
        .or(() -> near(dump, "libLLVM", LIBRARY))
        .or(() -> near(dump, " version ", Producer.VERSION))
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

  private static Optional<Release> near(Dump dump, String word, Pattern pattern) {
    SourceText source = dump.source();
    for (Span stretch : telling(dump)) {
      String text = source.slice(stretch);
      int at = text.indexOf(word);
      for (int seen = 0; seen < MOST_MENTIONS && at >= 0; seen++) {
        Span line = source.line(source.lineOf(stretch.start() + at));
        String own = source.slice(line);
        Optional<Release> found = in(own, pattern);
        if (found.isPresent() && !(own.contains("!") && readsIr(source))) {
          return found;
        }
        at = text.indexOf(word, line.end() - stretch.start());
      }
    }
    return Optional.empty();
  }

  /** What a build says at its start, a crash at its end, and the first module of its compiler. */
  private static List<Span> telling(Dump dump) {
    int length = dump.source().length();
    return Stream.concat(
            Stream.of(
                new Span(0, Math.min(length, ENDS)), new Span(Math.max(0, length - ENDS), length)),
            dump.sections().stream()
                .filter(it -> it.kind() == Section.Kind.IR_MODULE)
                .map(Section::code)
                .limit(1))
        .toList();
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
