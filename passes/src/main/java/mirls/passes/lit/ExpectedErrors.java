package mirls.passes.lit;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.lit.CheckPrefixes;
import mirls.grammar.lit.Directive;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Severity;
import mirls.grammar.text.SourceText;

/**
 * Tones down the errors that a {@code RUN: not} test is there to provoke. The CHECK lines hold
 * LLVM's words, not those of mirls, so they are matched by the place that they name or stand at.
 */
public final class ExpectedErrors {
  private static final Pattern LINE_NUMBER =
      Pattern.compile("\\[\\[#?@LINE\\s*([-+]\\s*\\d{1,6})?]]|(?:^|[:\\s}])(\\d{1,7}):\\d+:");
  private static final int SHORTEST_QUOTE = 6;
  private static final String EXPECTED = "expected by this test: ";

  private final SourceText source;
  private final List<Directive> checks;
  private final Set<Integer> checkLines = new HashSet<>();
  private final Set<Integer> namedLines = new HashSet<>();

  ExpectedErrors(ParsedFile file) {
    source = file.source();
    checks =
        Directive.all(source).stream()
            .filter(CheckPrefixes.of(file.runLines())::reads)
            .filter(it -> !it.word().text().endsWith("-NOT"))
            .toList();
    for (Directive check : checks) {
      Matcher number = LINE_NUMBER.matcher(check.pattern());
      if (!number.find()) {
        checkLines.add(check.line());
      } else if (number.group(2) != null) {
        namedLines.add(Integer.parseInt(number.group(2)) - 1);
      } else {
        namedLines.add(
            check.line()
                + Integer.parseInt(Objects.toString(number.group(1), "0").replaceAll("\\s", "")));
      }
    }
  }

  /** For an editor, which shows all that no CHECK line points to; see {@link Excuses}. */
  public static List<Diagnostic> soften(ParsedFile file, List<Diagnostic> diagnostics) {
    long faults = diagnostics.stream().filter(ExpectedErrors::isFault).count();
    if (faults == 0 || file.runLines().stream().noneMatch(line -> line.mentions("not"))) {
      return diagnostics;
    }
    ExpectedErrors expected = new ExpectedErrors(file);
    boolean onlyCandidate =
        faults == 1 && expected.namedLines.isEmpty() && !expected.checks.isEmpty();
    return diagnostics.stream()
        .map(it -> isFault(it) && (onlyCandidate || expected.expects(it)) ? asExpected(it) : it)
        .toList();
  }

  /** Whether it is a note that stands for a fault which its test expects. */
  public static boolean isExpected(Diagnostic diagnostic) {
    return diagnostic.message().startsWith(EXPECTED);
  }

  static Diagnostic asExpected(Diagnostic fault) {
    return Diagnostic.info(fault.span(), fault.code(), EXPECTED + fault.message());
  }

  static boolean isFault(Diagnostic diagnostic) {
    return diagnostic.severity().compareTo(Severity.WARNING) <= 0
        && !diagnostic.code().family().equals("lit")
        && !diagnostic.code().family().equals("limit");
  }

  boolean expects(Diagnostic diagnostic) {
    int line = source.lineOf(diagnostic.span().start());
    String code = source.slice(source.line(line)).strip();
    return namedLines.contains(line)
        || checkLines.contains(line - 1)
        || checkLines.contains(line + 1)
        || (code.length() >= SHORTEST_QUOTE && quotes(code));
  }

  boolean quotes(String text) {
    return checks.stream().anyMatch(it -> it.pattern().contains(text));
  }
}
