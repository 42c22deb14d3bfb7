package mirls.passes.lit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.lit.CheckPrefixes;
import mirls.grammar.lit.Directive;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Limits;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import mirls.grammar.text.Spelling;
import mirls.grammar.text.Wording;
import org.jspecify.annotations.Nullable;

/**
 * The comments that silence a code: on their own line, or on the next if they stand alone. They
 * have no colon, so FileCheck and lit take none for a directive.
 *
 * <pre>
 * RET 0, $eax ; mirls-ignore mir.liveness -- the caller sets it
 * </pre>
 */
public final class IgnoreComments {
  private static final String KEYWORD = "mirls-ignore";
  private static final String SIGNS = ";#";
  private static final String REASON = "--";
  private static final Pattern WORD = Pattern.compile("[^\\s,]+");

  private final ParsedFile file;
  private final SourceText source;
  private final Map<Integer, Set<Code>> byLine = new HashMap<>();
  private final List<Diagnostic> mistakes = new ArrayList<>();
  private @Nullable Set<Integer> linesOfTheTest;

  private IgnoreComments(ParsedFile file) {
    this.file = file;
    this.source = file.source();
  }

  public static IgnoreComments of(ParsedFile file) {
    IgnoreComments comments = new IgnoreComments(file);
    comments.readAll();
    return comments;
  }

  public boolean silences(Diagnostic found) {
    return byLine
        .getOrDefault(source.lineOf(found.span().start()), Set.of())
        .contains(found.code());
  }

  /** Without those that are silenced, and with the mistakes in the comments; in source order. */
  public List<Diagnostic> apply(List<Diagnostic> diagnostics) {
    return byLine.isEmpty() && mistakes.isEmpty()
        ? diagnostics
        : Stream.concat(diagnostics.stream(), mistakes.stream())
            .filter(found -> !silences(found))
            .sorted(Comparator.comparingInt(found -> found.span().start()))
            .toList();
  }

  private void readAll() {
    for (int at = source.find(KEYWORD, 0); at >= 0; ) {
      int line = source.lineOf(at);
      read(at, line);
      at = source.find(KEYWORD, source.lineEnd(line));
    }
  }

  private void read(int keyword, int line) {
    String before = source.slice(new Span(source.firstNonBlank(line), keyword)).stripTrailing();
    if (before.isEmpty() || !isSign(before.charAt(before.length() - 1)) || endsInString(before)) {
      return;
    }
    Span span = new Span(keyword, keyword + KEYWORD.length());
    if (before.chars().allMatch(IgnoreComments::isSign)) {
      // Several such comments in a row are all about the line below them.
      Set<Code> codes = Optional.ofNullable(byLine.remove(line)).orElseGet(IgnoreComments::none);
      codes.addAll(codesAfter(span, line));
      byLine.put(line + 1, codes);
    } else if (isReadByTheTest(line)) {
      complain(span, "this becomes a part of the test's line: put it on a line of its own, above");
    } else {
      byLine.computeIfAbsent(line, first -> none()).addAll(codesAfter(span, line));
    }
  }

  private static Set<Code> none() {
    return EnumSet.noneOf(Code.class);
  }

  private static boolean isSign(int character) {
    return SIGNS.indexOf(character) >= 0;
  }

  private static boolean endsInString(String text) {
    boolean isOpen = false;
    for (int index = 0; index < text.length() && (isOpen || text.charAt(index) != ';'); index++) {
      isOpen ^= text.charAt(index) == '"';
    }
    return isOpen;
  }

  private boolean isReadByTheTest(int line) {
    if (linesOfTheTest == null) {
      CheckPrefixes prefixes = CheckPrefixes.of(file.runLines());
      linesOfTheTest =
          new HashSet<>(
              Directive.all(source).stream()
                  .filter(it -> prefixes.reads(it) || it.word().text().equals("RUN"))
                  .map(Directive::line)
                  .toList());
    }
    return linesOfTheTest.contains(line);
  }

  private Set<Code> codesAfter(Span keyword, int line) {
    Set<Code> codes = none();
    Matcher word = WORD.matcher(source.content()).region(keyword.start(), source.lineEnd(line));
    if (word.find() && word.end() > keyword.end()) {
      complain(
          new Span(word.start(), word.end()),
          "expected '" + KEYWORD + "' and then a code, found " + Wording.quote(word.group()));
      return codes;
    }
    while (word.find() && !word.group().startsWith(REASON)) {
      Optional<Code> code = Code.named(word.group());
      if (code.isEmpty()) {
        complain(new Span(word.start(), word.end()), unknown(word.group(), codes.isEmpty()));
        return codes;
      }
      codes.add(code.get());
    }
    if (codes.isEmpty()) {
      complain(keyword, "expected the code to silence, as in '" + KEYWORD + " mir.liveness'");
    }
    return codes;
  }

  private static String unknown(String word, boolean isFirst) {
    String suggestion = Spelling.suggestion(word, Code.labels());
    return "no diagnostic has the code "
        + Wording.quote(word)
        + (suggestion.isEmpty() && !isFirst ? "; a reason follows '" + REASON + "'" : suggestion);
  }

  private void complain(Span span, String message) {
    if (mistakes.size() < Limits.DIAGNOSTICS) {
      mistakes.add(Diagnostic.warning(span, Code.IGNORE_MALFORMED, message));
    }
  }
}
