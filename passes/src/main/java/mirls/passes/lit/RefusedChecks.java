package mirls.passes.lit;

import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import mirls.grammar.lit.CheckLine;
import mirls.grammar.lit.CheckLine.Kind;
import mirls.grammar.lit.CheckPattern.Variable;
import mirls.grammar.lit.FileCheckCall;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Span;
import mirls.grammar.text.Word;
import mirls.grammar.text.Wording;
import mirls.passes.lit.Checks.Check;
import mirls.passes.lit.Checks.Run;

/** Marks what makes FileCheck fail whatever its input is. */
final class RefusedChecks {
  private static final int NONE = Integer.MAX_VALUE;

  private final Checks checks;
  private final int firstSlip;
  private final BitSet judged = new BitSet();

  /** Several calls may read a line, and it gets one finding. */
  private final Map<Span, Diagnostic> found = new LinkedHashMap<>();

  private RefusedChecks(Checks checks, int firstSlip) {
    this.checks = checks;
    this.firstSlip = firstSlip;
  }

  /**
   * The findings of all calls.
   *
   * @param skipped those about lines that FileCheck skips; a misspelt one explains what then lacks
   */
  static List<Diagnostic> in(Checks checks, List<Diagnostic> skipped) {
    int firstSlip =
        skipped.stream()
            .filter(it -> it.code() == Code.LIT_MISSPELT_DIRECTIVE)
            .mapToInt(it -> it.span().start())
            .min()
            .orElse(NONE);
    RefusedChecks refused = new RefusedChecks(checks, firstSlip);
    Set<List<Object>> seen = new HashSet<>();
    for (Run run : checks.runs()) {
      List<String> words = run.call().command().stream().map(Word::text).toList();
      if (!run.call().isNegated() && seen.add(List.of(words, run.range()))) {
        refused.check(run);
      }
    }
    return List.copyOf(refused.found.values());
  }

  private void check(Run run) {
    List<Check> read = checks.readBy(run);
    for (Check check : read) {
      if (!judged.get(check.start())) {
        judged.set(check.start());
        directive(check);
      }
    }
    if (run.call().isPlain()) {
      prefixes(run.call(), read);
      order(run, read);
      variables(run, read);
    }
  }

  private void directive(Check check) {
    CheckLine line = check.line();
    String head = checks.source().slice(line.head());
    String suffix = head.substring(line.prefix().text().length(), head.length() - 1);
    if (line.kind() == Kind.MALFORMED && suffix.startsWith("_")) {
      String meant = line.prefix().text() + "-" + suffix.substring(1);
      report(
          line.head(),
          Code.LIT_MISSPELT_DIRECTIVE,
          "FileCheck refuses this line; did you mean '" + meant + "'?");
    } else if (line.kind() == Kind.MALFORMED) {
      String reason =
          suffix.startsWith("-COUNT-")
              ? "a count is a number from 1 on, as in -COUNT-2"
              : "-NOT goes with no other suffix";
      report(line.head(), Code.LIT_MISPLACED_DIRECTIVE, "FileCheck refuses " + head + " " + reason);
    } else if ((line.kind() == Kind.EMPTY) != (line.pattern().length() == 0)) {
      report(
          line.head(),
          Code.LIT_PATTERN,
          head
              + (line.kind() == Kind.EMPTY
                  ? " takes no pattern"
                  : " needs a pattern; -EMPTY matches an empty line"));
    } else if (check.pattern().problem().isPresent()) {
      Diagnostic problem = check.pattern().problem().get();
      found.putIfAbsent(problem.span(), problem);
    } else if (line.kind() == Kind.LABEL) {
      check.pattern().variables().stream()
          .filter(it -> !(it.defines() && it.isNumeric()))
          .findFirst()
          .ifPresent(
              it -> report(it.name().span(), Code.LIT_PATTERN, "a label can have no variable"));
    }
  }

  private void prefixes(FileCheckCall call, List<Check> read) {
    Set<String> used =
        read.stream().map(it -> it.line().prefix().text()).collect(Collectors.toSet());
    boolean mayLack =
        firstSlip != NONE
            || (call.has("allow-unused-prefixes") && !used.isEmpty())
            || (call.hasDefaultPrefix() && call.has("implicit-check-not"));
    Set<String> named = new HashSet<>(call.commentPrefixes());
    for (Word prefix : call.prefixes()) {
      String name = Wording.quote(prefix.text());
      if (!FileCheckCall.PREFIX.matcher(prefix.text()).matches()) {
        report(
            prefix.span(),
            Code.LIT_EMPTY_PREFIX,
            "a prefix has letters, digits, - and _, unlike " + name);
      } else if (!named.add(prefix.text())) {
        report(
            prefix.span(), Code.LIT_EMPTY_PREFIX, "FileCheck has the prefix " + name + " already");
      } else if (!mayLack && !used.contains(prefix.text())) {
        report(
            prefix.span(),
            Code.LIT_EMPTY_PREFIX,
            "FileCheck fails, as no line has the prefix " + name);
      }
    }
  }

  private void order(Run run, List<Check> read) {
    read.stream()
        .map(Check::line)
        .filter(it -> it.kind().isInOrder())
        .findFirst()
        .filter(it -> it.kind().followsOn() && it.head().start() < firstSlip)
        .ifPresent(
            it ->
                report(
                    it.head(),
                    Code.LIT_MISPLACED_DIRECTIVE,
                    it.kind().suffix()
                        + " needs a match before it, other than a -DAG or -NOT"
                        + under(run)));
  }

  /** A pattern that cannot be read may be what was to define a variable. */
  private void variables(Run run, List<Check> read) {
    int firstBroken =
        read.stream()
            .filter(it -> it.pattern().problem().isPresent() || it.line().kind() == Kind.MALFORMED)
            .mapToInt(Check::start)
            .min()
            .orElse(NONE);
    for (Bindings.Binding binding : Bindings.of(checks, run)) {
      Variable use = binding.use();
      if (binding.definition().isEmpty() && use.name().start() < Math.min(firstBroken, firstSlip)) {
        String scope =
            run.call().has("enable-var-scope") && !use.isGlobal() ? " since the last label" : "";
        report(
            use.name().span(),
            Code.LIT_UNDEFINED_VARIABLE,
            "no line%s defines the %svariable %s%s"
                .formatted(
                    scope.isEmpty() ? " before this" : scope,
                    use.isNumeric() ? "numeric " : "",
                    use.name().text(),
                    under(run)));
      }
    }
  }

  /** Other calls may have the line that this one lacks. */
  private String under(Run run) {
    List<String> prefixes = run.call().prefixes().stream().map(Word::text).toList();
    return checks.runs().size() == 1
        ? ""
        : ", with the prefixes " + Wording.shorten(String.join(",", prefixes));
  }

  private void report(Span span, Code code, String message) {
    found.putIfAbsent(span, Diagnostic.warning(span, code, message));
  }
}
