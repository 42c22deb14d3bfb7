package mirls.passes.describe;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mirls.grammar.file.Language;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Analysis;
import mirls.passes.scope.Settings;
import mirls.passes.testing.Cases;
import mirls.passes.testing.Checked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DescriptionsTest {
  /** The case files hold every kind of fault, and cutting their lines makes more. */
  @Test
  void everyOffsetOfBrokenTextIsDescribedAtItsOwnPlaceOrNotAtAll() throws IOException {
    int described = 0;
    for (Path file : Cases.all()) {
      String text = Files.readString(file).replaceAll("(?m)^ *; .*\n", "");
      Random random = new Random(text.length());
      String cut =
          text.lines()
              .map(
                  it ->
                      random.nextInt(3) > 0 ? it : it.substring(0, random.nextInt(it.length() + 1)))
              .collect(Collectors.joining("\n"));
      Analysis analysis =
          new Analysis(ParsedFile.parse(cut, Language.of(file.toString(), cut)), Settings.DEFAULT);
      for (int offset = 0; offset <= cut.length(); offset += 1 + random.nextInt(6)) {
        Description found = analysis.describeAt(offset, Workers.INLINE).orElse(null);
        if (found != null) {
          assertThat(found.span().touches(offset)).as("%s at %d: %s", file, offset, found).isTrue();
          described++;
        }
      }
    }
    assertThat(described).isGreaterThan(5000);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          @g = global i32 0 ; a global constant          | a global
          @g = global [3 x i8] c"add"                    | "add
          !0 = !{null}                                   | null
          !0 = !DIFile(filename: "a", directory: "type") | directory
          define void @f() { %x = and nuw i8 1, 1 }      | nuw
          define void @f() { %x = add i8 1, 0xH3C00 }    | 0xH
          @g = global half 0xH13C00                      | 0xH
          declare void @f() #7                           | #7
          declare void @f() future(none)                 | none
          declare void @f(ptr captures(none              | none
          module asm "nop"                               | asm
          """)
  void saysNothingOfAWordThatMeansNothingThere(String text, String word) {
    assertThat(Checked.of(text, Language.IR).describedAt(text.indexOf(word) + 1)).isEmpty();
  }

  @Test
  void cyclesAreWalkedOnce() {
    String text =
        """
        !0 = distinct !DILocation(line: 1, scope: !1, inlinedAt: !0)
        !1 = distinct !DILexicalBlock(scope: !1, file: !2)
        !2 = !DIFile(filename: "a.c", directory: "")
        %loop = type { i8, %loop }
        """;
    Checked checked = Checked.of(text, Language.IR);
    assertThat(checked.describedAt(0).lines())
        .hasSize(4)
        .first()
        .isEqualTo("a.c:1, inlined at a.c:1");
    assertThat(checked.describedAt(text.indexOf("%loop"))).doesNotContain("aligned");
  }

  @Test
  void whatIsLargeIsCut() {
    String nodes =
        IntStream.range(1, 5000).mapToObj(it -> "!" + it).collect(Collectors.joining(", "));
    String text =
        "!0 = !{"
            + nodes
            + "}\n"
            + nodes.replaceAll("(!\\d+)(, )?", "$1 = !{!0}\n")
            + "%wide = type { "
            + "i8, ".repeat(5000)
            + "i8 }\n"
            + "attributes #0 = { \"k\"=\""
            + "v".repeat(50_000)
            + "\" }\n"
            + "define void @f() #0 { ret void }\n";
    Checked checked = Checked.of(text, Language.IR);
    assertThat(checked.describedAt(0)).hasSizeLessThan(500).endsWith("\n...");
    assertThat(checked.describedAt(text.indexOf("%wide"))).endsWith("and 4961 more");
    assertThat(checked.describedAt(text.lastIndexOf("#0"))).hasSizeLessThan(1300).endsWith("v ...");
  }

  @Test
  @Timeout(30)
  void aHoverInALargeFunctionDoesNotReadAllOfIt() {
    int blocks = 50_000;
    String text =
        IntStream.range(0, blocks)
            .mapToObj(it -> "b" + it + ":\n  br label %b" + (it + 1) + "\n")
            .collect(
                Collectors.joining(
                    "", "define void @f() {\n", "b" + blocks + ":\n  ret void\n}\n"));
    Checked checked =
        new Checked(new Analysis(ParsedFile.parse(text, Language.IR), Settings.DEFAULT), List.of());
    assertThat(
            Pattern.compile("%b")
                .matcher(text)
                .results()
                .map(it -> checked.describedAt(it.start())))
        .hasSize(blocks)
        .allMatch(it -> it.contains("has 1 predecessor"));
  }

  @Test
  void aDumpOfALoopClaimsNoMoreThanItShows() {
    String text =
        """
        ; *** IR Dump After LICMPass on loop %loop in function f ***

        ; Preheader:
        before:
          br label %loop

        ; Loop:
        loop:
          %i = add nsw i32 %n, 1
          br label %loop
        """;
    Checked checked = Checked.of(text, Language.IR);
    assertThat(checked.describedAt(text.indexOf("before:")))
        .isEqualTo("%before has no predecessor in the code shown.");
    assertThat(checked.describedAt(text.indexOf("nsw"))).contains("No signed wrap");
  }
}
