package mirls.server.features;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import mirls.grammar.file.Language;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.text.Edit;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Analysis;
import mirls.passes.scope.Settings;
import org.junit.jupiter.api.Test;

class PresentationTest {
  @Test
  void markdownKeepsTextAsText() {
    assertThat(Markup.MARKDOWN.paragraph("# [a](http://b) <4 x i8> *_c_* S_MOV_B32"))
        .isEqualTo("\\# \\[a\\](http\\://b) \\<4 x i8\\> \\*\\_c\\_\\* S_MOV_B32");
    assertThat(Markup.MARKDOWN.preformatted("a ``` b")).isEqualTo("````text\na ``` b\n````");
  }

  @Test
  void theTableOfAHugeInstructionIsCut() {
    String text = "---\nname: f\nbody: |\n  bb.0:\n    KILL " + "0, ".repeat(499) + "0\n...\n";
    Analysis analysis = new Analysis(ParsedFile.parse(text, Language.MIR), Settings.DEFAULT);
    HoverText hover =
        HoverText.at(analysis, text.indexOf("KILL"), Markup.PLAIN, Workers.INLINE).orElseThrow();
    assertThat(hover.text()).startsWith("KILL, 500 operands").endsWith("... and 420 more operands");
  }

  @Test
  void aPreviewIsOneEditWithEveryReason() {
    Edit whole =
        Preview.of(
            new SourceText("a\nb\nc\n"),
            List.of(Edit.delete(new Span(4, 6), "dead"), new Edit(new Span(0, 1), "x", "folded")));
    assertThat(whole).isEqualTo(new Edit(new Span(0, 6), "x\nb\n", "line 1: folded\nline 3: dead"));
  }

  @Test
  void aDiffKeepsLineEnds() {
    assertThat(UnifiedDiff.between("f", "a\r\nb", "a\r\nc"))
        .isEqualTo(
            "--- f\n+++ f\n@@ -1,2 +1,2 @@\n a\r\n-b\n\\ No newline at end of file\n+c\n\\ No newline at end of file\n");
    assertThat(UnifiedDiff.between("f", "a\n", "a\n")).isEmpty();
  }
}
