package mirls.passes.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import mirls.grammar.file.Language;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Span;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Analysis;
import mirls.passes.check.PassRefusal;

/** Uses every feature on a text, and checks that what comes back lies within it. */
public final class Everything {
  private static final int MOST_FIXED = 5;

  private Everything() {}

  public static void ask(String text, Language language, List<Integer> offsets) {
    Checked checked = Checked.of(text, language);
    for (Diagnostic diagnostic : checked.diagnostics()) {
      assertThat(diagnostic.span().start())
          .as(diagnostic.message())
          .isBetween(0, diagnostic.span().end());
      assertThat(diagnostic.span().end())
          .as(diagnostic.message())
          .isLessThanOrEqualTo(text.length());
    }
    checked.diagnostics().stream()
        .limit(MOST_FIXED)
        .flatMap(it -> checked.fixesOf(it).stream())
        .forEach(checked::after);
    checked.analysis().explainWithin(new Span(0, text.length()), Workers.INLINE);
    for (int offset : offsets) {
      checked.hoverAt(Math.min(offset, text.length()));
      checked.assistsAt(Math.min(offset, text.length())).forEach(checked::after);
    }
    for (String pass : Analysis.passes().keySet()) {
      try {
        checked.afterPass(pass);
      } catch (PassRefusal refusal) {
        assertThat(refusal.getMessage()).isNotBlank();
      }
    }
  }
}
