package mirls.passes.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mirls.grammar.file.Language;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Span;
import mirls.passes.check.Fix;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs the files under {@code src/test/cases}; see {@link Expectation} for their comments. Every
 * error and warning must be expected, and every hint too in a file that expects one. What each fix
 * and each expected assist does is in {@code NAME.golden}, which {@code -DupdateGolden} rewrites.
 */
class CaseFilesTest {
  static List<Path> cases() {
    return Cases.all().stream()
        .filter(file -> file.toString().contains(System.getProperty("cases", "")))
        .toList();
  }

  /** {@link LoneModulesTest} has LLVM judge the others, part by part. */
  static List<Path> wholeModules() {
    return cases().stream().filter(file -> !LoneModulesTest.holds(file)).toList();
  }

  @ParameterizedTest
  @MethodSource("cases")
  void meetsItsExpectations(Path file) throws IOException {
    String text = Files.readString(file);
    assertThat(unmet(Checked.of(text, language(file)))).isEmpty();
    String asWindowsSavesIt = "\uFEFF" + text.stripTrailing().replace("\n", "\r\n");
    assertThat(unmet(Checked.of(asWindowsSavesIt, language(file))))
        .allMatch(it -> it.contains(Code.SYNTAX_BYTE_ORDER_MARK.toString()));
  }

  @ParameterizedTest(allowZeroInvocations = true)
  @MethodSource("wholeModules")
  void fixesMatchTheGoldenFile(Path file) throws IOException {
    String text = Files.readString(file);
    Checked checked = Checked.of(text, language(file));
    String actual =
        fixes(checked).stream()
            .map(fix -> describe(checked, fix))
            .collect(Collectors.joining("\n"));
    Path golden = Path.of(file + ".golden");
    if (System.getProperty("updateGolden") != null && (!actual.isEmpty() || Files.exists(golden))) {
      Files.writeString(golden, actual);
    }
    assertThat(actual).isEqualTo(Files.exists(golden) ? Files.readString(golden) : "");

    Checked windows = Checked.of(text.replace("\n", "\r\n"), language(file));
    assertThat(fixes(windows).stream().map(windows::after).toList())
        .isEqualTo(
            fixes(checked).stream().map(fix -> checked.after(fix).replace("\n", "\r\n")).toList());
  }

  @ParameterizedTest
  @MethodSource("cases")
  void noDiagnosticPrefersTwoFixes(Path file) throws IOException {
    Checked checked = Checked.of(Files.readString(file), language(file));
    for (Diagnostic diagnostic : checked.diagnostics()) {
      assertThat(checked.fixesOf(diagnostic).stream().filter(Fix::isPreferred).map(Fix::title))
          .hasSizeLessThan(2);
    }
  }

  /** A file that LLVM rejects although it has only warnings says so in a comment. */
  @ParameterizedTest(allowZeroInvocations = true)
  @MethodSource("wholeModules")
  void llvmRejectsItIfAndOnlyIfItHasErrors(Path file) throws IOException {
    String text = Files.readString(file);
    boolean hasErrors =
        Checked.of(text, language(file)).faults().stream().anyMatch(Diagnostic::isError);
    Llvm.Result verdict = Llvm.verify(text, language(file));
    assertThat(verdict.accepted())
        .as(verdict.errors())
        .isEqualTo(!hasErrors && !text.contains("LLVM 22 rejects"));
  }

  /** Faults without a fix would hide a bad one, so they belong in other files. */
  @ParameterizedTest(allowZeroInvocations = true)
  @MethodSource("wholeModules")
  void llvmAcceptsWhatTheFixesMakeOfIt(Path file) throws IOException {
    Checked original = Checked.of(Files.readString(file), language(file));
    for (Fix fix : fixes(original)) {
      Checked fixed = Checked.of(original.after(fix), language(file));
      for (int round = 0; !fixed.faults().isEmpty(); round++) {
        List<Fix> next = fixed.fixesOf(fixed.faults().get(0));
        assertThat(next)
            .as("fixes for %s after '%s'", fixed.faults().get(0), fix.title())
            .isNotEmpty();
        assertThat(round).as("rounds of fixes").isLessThan(50);
        fixed = Checked.of(fixed.after(next.get(0)), language(file));
      }
      Llvm.Result verdict = Llvm.verify(fixed.source().content(), language(file));
      assertThat(verdict.accepted()).as("%s: %s", fix.title(), verdict.errors()).isTrue();
    }
  }

  private static Language language(Path file) {
    return Language.ofName(file.toString()).orElseThrow();
  }

  private static List<String> unmet(Checked checked) {
    List<Expectation> expectations = Expectation.in(checked.source());
    boolean expectsHints =
        expectations.stream().anyMatch(it -> it.kind().equals("hint") || it.kind().equals("info"));
    List<Diagnostic> left =
        new ArrayList<>(expectsHints ? checked.diagnostics() : checked.faults());
    List<String> unmet = new ArrayList<>();
    for (Expectation expected : expectations) {
      String place = place(checked, expected.span());
      if (expected.isDiagnostic()) {
        left.stream()
            .filter(expected::matches)
            .findFirst()
            .ifPresentOrElse(
                left::remove,
                () -> unmet.add(place + " lacks " + expected.code() + " " + expected.text()));
      } else if (expected.kind().equals("hover")) {
        String hover = checked.hoverAt(expected.span().start());
        if (!hover.contains(expected.text())) {
          unmet.add(place + " has the hover: " + hover);
        }
      } else if (assists(checked, expected).findAny().isEmpty()) {
        unmet.add(place + " lacks the assist " + expected.text());
      }
    }
    left.forEach(
        it ->
            unmet.add(
                place(checked, it.span())
                    + " has "
                    + it.severity().label()
                    + " "
                    + it.code()
                    + ": "
                    + it.message()));
    return unmet;
  }

  private static String place(Checked checked, Span span) {
    return "\nline "
        + (checked.source().lineOf(span.start()) + 1)
        + " «"
        + checked.source().slice(span)
        + "»";
  }

  private static Stream<Fix> assists(Checked checked, Expectation expected) {
    return checked.assistsAt(expected.span().start()).stream()
        .filter(fix -> fix.title().contains(expected.text()));
  }

  private static List<Fix> fixes(Checked checked) {
    return Stream.concat(
            checked.diagnostics().stream()
                .flatMap(diagnostic -> checked.fixesOf(diagnostic).stream()),
            Expectation.in(checked.source()).stream()
                .filter(expected -> expected.kind().equals("assist"))
                .flatMap(expected -> assists(checked, expected)))
        .toList();
  }

  private static String describe(Checked checked, Fix fix) {
    StringBuilder result =
        new StringBuilder("== " + fix.title() + (fix.isPreferred() ? " (preferred)\n" : "\n"));
    List<String> before = checked.source().content().lines().toList();
    for (AbstractDelta<String> delta :
        DiffUtils.diff(before, checked.after(fix).lines().toList()).getDeltas()) {
      delta.getSource().getLines().forEach(line -> result.append('-').append(line).append('\n'));
      delta.getTarget().getLines().forEach(line -> result.append('+').append(line).append('\n'));
    }
    return result.toString();
  }
}
