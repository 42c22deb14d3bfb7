package mirls.grammar.dump;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import mirls.grammar.file.Language;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.mir.MachineFunction;
import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.mir.MachineStatement;
import mirls.grammar.text.Placed;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ListingReaderTest {
  private static final String BANNER = "# *** IR Dump After A (a) ***:\n";

  private static String listing(String header, String body) {
    return BANNER
        + "# Machine code for function f: IsSSA, TracksLiveness\n"
        + header
        + "\nbb.0.for cond (align 4):\n"
        + body
        + "\n\n# End machine code for function f.\n";
  }

  private static Placed<MachineFunction> function(ParsedFile file, int section) {
    return file.modules().get(section).machineFunctions().all(0, MachineFunction.class).get(0);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          CALL @g, <regmask $bh $bl and 9 more...>, implicit $rsp | @g~<regmask $bh $bl and 9 more...>~implicit $rsp
          DBG_VALUE $edi, $noreg, !"a; b", !DIExpression(), debug-location !4; a.c:1:2 line no:1 | $edi~$noreg~!"a; b"~!DIExpression()
          DBG_LABEL "top", debug-location !4; a.c:1 | "top"
          X <0x55d0c0ffee>, 1 | <0x55d0c0ffee>~1
          INLINEASM &"a [b]" [sideeffect] [attdialect], $0:[reguse tiedto:$0], $eax | &"a [b]"~sideeffect] [attdialect~reguse tiedto:$0~$eax
          SETHIi target-flags(<unknown>) %const.0 | %const.0
          BL <mcsymbol .g[PR]>, %stack.0.größe | <mcsymbol .g[PR]>~%stack.0.größe
          nomerge CALL 1 :: (load (s8) from %ir.<badref>) | 1
          """)
  void whatOnlyAListingHasIsRead(String line, String operands) {
    ParsedFile file = ParsedFile.parse(listing("", "  " + line), Language.IR);
    Placed<MachineFunction> function = function(file, 0);
    Placed<MachineInstruction> read =
        function.node().body().all(function.origin(), MachineInstruction.class).get(0);

    assertThat(read.node().operands())
        .map(it -> file.source().slice(read.span(it)))
        .containsExactly(operands.split("~", -1));
    assertThat(file.problems()).isEmpty();
  }

  @Test
  void aBundleOpensBehindThePlaceInTheSource() {
    ParsedFile file =
        ParsedFile.parse(
            listing("", "  BNE 1, debug-location !3; a.c:1:2 {\n    NOP\n  }"), Language.IR);

    assertThat(function(file, 0).node().body().all(0, MachineStatement.BundleBrace.class))
        .hasSize(2);
  }

  @Test
  void theHeaderReadsAsYaml() {
    String header =
        """
        Frame Objects:
          fi#-2: size=4, align=4, fixed, at location [SP+16]
          fi#-1: size=8, align=16, fixed, at location [SP+8]
          fi#0: dead
          fi#1: id=2 size=16, align=16, at location [SP-32]
        Constant Pool:
          cp#0: <i32 1, i32 2>, align=8
        """;
    MachineFunction function =
        function(ParsedFile.parse(listing(header, "  NOP"), Language.IR), 0).node();

    assertThat(function.is("isSSA") && function.is("tracksRegLiveness") && !function.is("noPhis"))
        .isTrue();
    assertThat(function.section("fixedStack"))
        .map(it -> it.text("id") + " " + it.text("size"))
        .containsExactly("0 4", "1 8");
    assertThat(function.section("stack"))
        .map(it -> List.of(it.text("type"), it.text("stack-id"), it.text("location")))
        .containsExactly(List.of("dead", "", ""), List.of("", "2", "SP-32"));
    assertThat(function.section("constants").get(0).text("value")).isEqualTo("<i32 1, i32 2>");
  }

  @Test
  void equalSectionsShareTheirModel() {
    ParsedFile file = ParsedFile.parse(listing("", "  NOP").repeat(2), Language.IR);

    assertThat(function(file, 1).node().body()).isSameAs(function(file, 0).node().body());
    assertThat(function(file, 1).origin()).isGreaterThan(function(file, 0).origin());
  }
}
