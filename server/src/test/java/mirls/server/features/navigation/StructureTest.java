package mirls.server.features.navigation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import mirls.grammar.file.Language;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Analysis;
import org.junit.jupiter.api.Test;

class StructureTest {
  private static final Analysis MIR = Marked.of(Marked.MIR).analysis();

  private static String show(List<Heading> headings) {
    return headings.stream()
        .map(it -> it.name() + (it.children().isEmpty() ? "" : "(" + show(it.children()) + ")"))
        .collect(Collectors.joining(" "));
  }

  @Test
  void theOutlineHasBothLanguages() {
    assertThat(show(Outline.of(MIR.file())))
        .isEqualTo("@table @g @f(entry loop) f(bb.0.entry bb.1.loop)");
  }

  @Test
  void eachOfSeveralModulesIsAnEntry() {
    String text =
        "; RUN: split-file %s %t\n;--- a.ll\n%t = type {}\n!0 = !{}\n;--- b.ll\n@v = global i8 0\n";
    assertThat(show(Outline.of(ParsedFile.parse(text, Language.IR))))
        .isEqualTo("a.ll(%t) b.ll(@v)");
  }

  @Test
  void functionsBlocksAndSectionsFold() {
    assertThat(Folds.of(MIR.file()))
        .extracting(fold -> (fold.firstLine() + 1) + "-" + (fold.lastLine() + 1))
        .contains("1-11", "5-11", "6-8", "9-10", "15-16", "21-30", "22-26", "27-30");
  }

  @Test
  void tokensAreColouredByWhatTheyAre() {
    SourceText source = MIR.file().source();
    Function<Integer, String> line =
        number ->
            Colours.within(MIR, source.line(number - 1), Workers.INLINE).stream()
                .map(it -> source.slice(it.span()) + "=" + it.kind() + (it.defines() ? "*" : ""))
                .collect(Collectors.joining(" "));
    assertThat(line.apply(5))
        .isEqualTo("define=KEYWORD void=TYPE @f=FUNCTION* ptr=TYPE %p=PARAMETER*");
    assertThat(line.apply(10)).isEqualTo("br=OPCODE label=TYPE %loop=BLOCK");
    assertThat(line.apply(25))
        .isEqualTo("%low=VALUE* gr32=TYPE COPY=OPCODE %0=VALUE .sub_32bit=PROPERTY");
  }
}
