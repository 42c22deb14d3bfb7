package mirls.server.features.navigation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.util.List;
import java.util.Map;
import mirls.grammar.file.Language;
import mirls.grammar.text.Span;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Analysis;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OccurrencesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          %ir.‸p            | 5:%p
          %ir-block.‸loop   | 9:loop
          bb.1.lo‸op (      | 9:loop
          JMP_1 %bb.1.lo‸op | 27:bb.1
          32 ‸@g            | 4:@g
          name: ‸f          | 5:@f
          void @‸f          | 14:f
          rm %0‸,           | 24:%0
          reg: '%‸0         | 24:%0
          %st‸ack.0         | 20:0
          name: ‸slot       | 7:%slot
          implicit $r‸ax    | 28:$eax
          COPY $r‸di        | 23:$rdi
          (@f, %l‸oop)      | 9:loop
          """)
  void definitionsCrossTheLanguages(String place, String expected) {
    for (String text : List.of(Marked.MIR, Marked.MIR.replace("\n", "\r\n"))) {
      Marked marked = Marked.in(text, place);
      assertThat(marked.show(new Definitions(marked.occurrences()).at(marked.cursor())))
          .containsExactly(expected);
    }
  }

  private static List<String> references(Marked marked) {
    Occurrences occurrences = marked.occurrences();
    return marked.show(
        occurrences.like(occurrences.at(marked.cursor()).orElseThrow()).stream()
            .map(Occurrence::span)
            .toList());
  }

  @Test
  void aBlockIsFoundInEverySpelling() {
    assertThat(references(Marked.in(Marked.MIR, "‸loop:")))
        .containsExactly(
            "3:%loop", "8:%loop", "9:loop", "10:%loop", "27:loop", "27:%ir-block.loop", "30:loop");
  }

  @Test
  void aValueIsNeitherTheTypeNorAnotherFunctionsValueOfItsName() {
    String text =
        """
        %x = type { i32 }
        define %x @a(%x %x) {
          %half = insertvalue %x %"x", i32 1, 0
          ret %x %x
        }
        define i8 @b(i8 %x) { ret i8 %x }
        """;
    assertThat(references(Marked.in(text, "(%x %‸x"))).containsExactly("2:%x", "3:%\"x\"", "4:%x");
    assertThat(references(Marked.in(text, "‸%x = type")))
        .containsExactly("1:%x", "2:%x", "2:%x", "3:%x", "4:%x");
  }

  @Test
  void aBrokenLineAndOtherModulesDoNotMatter() {
    String text =
        """
        ; RUN: split-file %s %t
        ;--- a.ll
        @v = global i32 0
        define void @f() {
          store i32 , ptr @v
          ret void
        }
        ;--- b.ll
        @v = global i32 0
        """;
    assertThat(references(Marked.in(text, "‸@v"))).containsExactly("3:@v", "5:@v");
  }

  @Test
  void theIndicesOfARelocateLeadToLiveValues() {
    String text =
        """
        define void @f(ptr addrspace(1) %a, ptr addrspace(1) %b) gc "statepoint-example" {
          %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @g, i32 0, i32 0, i32 0, i32 0) ["gc-live"(ptr addrspace(1) %a, ptr addrspace(1) %b)]
          %r = call ptr addrspace(1) @llvm.experimental.gc.relocate.p1(token %t, i32 0, i32 1)
          ret void
        }
        """;
    Map.of("%t, i32 ‸0", "2:%a", "%t, i32 0, i32 ‸1", "2:%b")
        .forEach(
            (place, live) -> {
              Marked marked = Marked.in(text, place);
              assertThat(marked.show(new Definitions(marked.occurrences()).at(marked.cursor())))
                  .containsExactly(live);
            });
  }

  /** Every prefix of a file is what someone had typed at some time. */
  @Test
  void nothingFailsWhileAFileIsTyped() {
    for (int end = 0; end <= Marked.MIR.length(); end++) {
      int cursor = end;
      int lineEnd = Math.max(end, Marked.MIR.indexOf('\n', end));
      for (String rest : List.of("", Marked.MIR.substring(lineEnd))) {
        String text = Marked.MIR.substring(0, end) + rest;
        Marked marked = new Marked(text, cursor, Language.MIR);
        Analysis analysis = marked.analysis();
        assertThatCode(
                () -> {
                  var unused =
                      List.of(
                          new Definitions(marked.occurrences()).at(cursor),
                          Completions.at(analysis, cursor, Workers.INLINE),
                          OperandHelp.at(analysis, cursor, Workers.INLINE),
                          Folds.of(analysis.file()));
                })
            .as(text)
            .doesNotThrowAnyException();
        List<Colour> colours = Colours.within(analysis, new Span(0, text.length()), Workers.INLINE);
        for (int index = 1; index < colours.size(); index++) {
          assertThat(colours.get(index).span().start())
              .as(text)
              .isGreaterThanOrEqualTo(colours.get(index - 1).span().end());
        }
      }
    }
  }
}
