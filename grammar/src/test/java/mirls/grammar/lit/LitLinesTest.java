package mirls.grammar.lit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Word;
import org.junit.jupiter.api.Test;

class LitLinesTest {
  @Test
  void aRunLineGoesOnAfterABackslashAndSplitsAtPipes() {
    SourceText source =
        new SourceText("; RUN: llc -mattr='+a, +b' \\\r\n; RUN:   %s|FileCheck %s\r\n; RUN: true");
    assertThat(RunLine.all(source))
        .map(
            line ->
                line.commands().stream()
                    .map(words -> words.stream().map(Word::text).toList())
                    .toList())
        .containsExactly(
            List.of(List.of("llc", "-mattr=+a, +b", "%s"), List.of("FileCheck", "%s")),
            List.of(List.of("true")));
  }

  @Test
  void prefixesComeFromEachFormOfTheOption() {
    CheckPrefixes prefixes =
        prefixes("; RUN: FileCheck --check-prefixes=A,B -check-prefix C\n; RUN: FileCheck");
    assertThat(prefixes.named().keySet()).containsExactly("A", "B", "C", "CHECK");
    assertThat(prefixes.complete()).isTrue();
    assertThat(prefixes("; RUN: FileCheck --check-prefix=%arch").complete()).isFalse();
  }

  @Test
  void aDirectiveIsReadOnlyWithItsPrefixAndAColon() {
    String text =
        "; RUN: FileCheck\n; CHECK-NEXT: a\n  # CHECK-COUNT-2{LITERAL}: b\n; CHECK c\n; OTHER: d\nCHECK: e";
    assertThat(Directive.all(new SourceText(text)))
        .filteredOn(prefixes(text)::reads)
        .map(Directive::pattern)
        .containsExactly(" a", " b");
  }

  @Test
  void markersSplitAFileOnlyIfARunLineSaysSo() {
    SourceText plain = new SourceText(";--- a.ll\nx\n");
    SourceText split = new SourceText("; RUN: split-file %s %t\n;--- a.ll\nx\n#--- b.mir \ny");
    assertThat(SplitFile.parts(plain, RunLine.all(plain))).hasSize(1);
    assertThat(describe(split, SplitFile.parts(split, RunLine.all(split))))
        .endsWith("a.ll=x\n", "b.mir=y");
  }

  private static CheckPrefixes prefixes(String text) {
    return CheckPrefixes.of(RunLine.all(new SourceText(text)));
  }

  private static List<String> describe(SourceText source, List<Part> parts) {
    return parts.stream().map(part -> part.name() + "=" + source.slice(part.range())).toList();
  }
}
