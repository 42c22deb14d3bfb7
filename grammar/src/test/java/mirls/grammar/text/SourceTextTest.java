package mirls.grammar.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

class SourceTextTest {
  @Test
  void countsColumnsInUtf16UnitsAndKnowsAllLineBreaks() {
    SourceText text = new SourceText("a😀b\r\nc\rd\n");

    assertThat(text.positionOf(3)).isEqualTo(new Position(0, 3));
    assertThat(text.positionOf(8)).isEqualTo(new Position(2, 0));
    assertThat(text.slice(text.line(0))).isEqualTo("a😀b");
    assertThat(text.lineBreak()).isEqualTo("\r\n");
  }

  @Test
  void aPositionPastAnEndMeansThatEnd() {
    SourceText text = new SourceText("ab\ncd");

    assertThat(text.offsetOf(new Position(0, 99))).isEqualTo(2);
    assertThat(text.offsetOf(new Position(7, 0))).isEqualTo(5);
  }

  @Property(tries = 2000, seed = "5")
  void replacingFindsTheLinesThatCountingAnewFinds(
      @ForAll @Chars({'a', '\r', '\n'}) @StringLength(max = 4) String before,
      @ForAll @Chars({'a', '\r', '\n'}) @StringLength(max = 3) String removed,
      @ForAll @Chars({'a', '\r', '\n'}) @StringLength(max = 3) String added,
      @ForAll @Chars({'a', '\r', '\n'}) @StringLength(max = 4) String after) {
    SourceText replaced =
        new SourceText(before + removed + after)
            .replace(new Span(before.length(), before.length() + removed.length()), added);

    assertThat(lines(replaced)).isEqualTo(lines(new SourceText(before + added + after)));
  }

  @Property(tries = 2000, seed = "6")
  void aWordIsFoundAfterAnEditWhereASearchFindsIt(
      @ForAll @Chars({'a', 'b', '\n'}) @StringLength(max = 6) String before,
      @ForAll @Chars({'a', 'b', '\n'}) @StringLength(max = 3) String removed,
      @ForAll @Chars({'a', 'b', '\n'}) @StringLength(max = 3) String added,
      @ForAll @Chars({'a', 'b', '\n'}) @StringLength(max = 6) String after) {
    SourceText text = new SourceText(before + removed + after);
    assertThat(text.find("ab", 0)).isEqualTo(text.content().indexOf("ab"));
    SourceText replaced =
        text.replace(new Span(before.length(), before.length() + removed.length()), added);
    for (int from = 0; from <= replaced.length(); from++) {
      assertThat(replaced.find("ab", from)).isEqualTo(replaced.content().indexOf("ab", from));
    }
  }

  private static List<Span> lines(SourceText text) {
    return IntStream.range(0, text.lineCount()).mapToObj(text::line).toList();
  }
}
