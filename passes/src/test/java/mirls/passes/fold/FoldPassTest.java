package mirls.passes.fold;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mirls.grammar.file.Language;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Analysis;
import mirls.passes.check.PassRefusal;
import mirls.passes.testing.Checked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FoldPassTest {
  private static final String COPY_OF_ZERO = "%0:sreg_32 = S_MOV_B32 0\n%1:vgpr_32 = COPY %0\n";

  @ParameterizedTest
  @ValueSource(ints = {1, 300, 100_000})
  void implicitOperandsKeepTheirRegister(int count) {
    String end = "S_ENDPGM 0" + ", implicit %1".repeat(count);
    assertThat(Programs.folded(Programs.file("gfx900", COPY_OF_ZERO + end)))
        .isEqualTo(Programs.file("gfx900", "%1:vgpr_32 = V_MOV_B32_e32 0, implicit $exec\n" + end));
  }

  @Test
  void aConstantTravelsDownALongChainOfCopies() {
    int length = 100_000;
    String copies =
        IntStream.range(0, length)
            .mapToObj(index -> "%" + (index + 1) + ":sreg_32 = COPY %" + index + "\n")
            .collect(Collectors.joining());
    String end = "S_ENDPGM 0, implicit %" + length;
    assertThat(
            Programs.folded(Programs.file("gfx900", "%0:sreg_32 = S_MOV_B32 5\n" + copies + end)))
        .isEqualTo(Programs.file("gfx900", "%" + length + ":sreg_32 = S_MOV_B32 5\n" + end));
  }

  @Test
  void everyEditSaysWhy() throws IOException {
    for (Path file : AgreementWithLlvmTest.cases()) {
      Analysis analysis = Checked.of(Files.readString(file), Language.MIR).analysis();
      assertThat(analysis.run(Programs.PASS, Workers.INLINE).edits())
          .allSatisfy(edit -> assertThat(edit.reason()).contains(" ").doesNotContain("null"));
    }
  }

  @Test
  void aMoveStaysForAReaderOnALineThatDoesNotParse() {
    String file =
        Programs.file("gfx900", "%0:sreg_32 = S_MOV_B32 5\n%1:sreg_32 = S_ADD_I32 %0, (\n");
    assertThat(Programs.folded(file)).isEqualTo(file);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "%1:sreg_32 = S_FROBNICATE %0",
        "%1:sreg_32 = S_ADD_I32 %0",
        "%1:sreg_64 = REG_SEQUENCE %0, %subreg.nothing",
        "%0:sreg_32 = S_MOV_B32 6\n%1:sreg_32 = S_NOT_B32 %0, implicit-def dead $scc",
        "BUNDLE implicit %0 {\n  %1:sreg_32 = S_NOT_B32 %0, implicit-def dead $scc\n}"
      })
  void nothingFoldsWhereItsEffectIsUnknown(String reader) {
    String file = Programs.file("gfx900", "%0:sreg_32 = S_MOV_B32 5\n" + reader);
    assertThat(Programs.folded(file)).isEqualTo(file);
  }

  @Test
  void aRegisterKeepsItsClassWhenOnlyDebugInformationNamesIt() {
    assertThat(
            Programs.folded(
                Programs.file("gfx900", "%0:sreg_32 = S_MOV_B32 5\nDBG_VALUE %0, $noreg")))
        .isEqualTo(Programs.file("gfx900", "DBG_VALUE %0:sreg_32, $noreg"));
  }

  @Test
  void aFunctionThatIsNotToBeOptimisedStays() {
    String ir = "--- |\n  define void @f() noinline optnone { ret void }\n...\n---\n";
    String file = Programs.file("gfx900", COPY_OF_ZERO + "S_ENDPGM 0").replace("---\n", ir);
    assertThat(Programs.folded(file)).isEqualTo(file);
  }

  @Test
  void otherTargetsAreRefused() {
    String file = Programs.file("generic", "RET 0").replace("amdgcn-amd-amdhsa", "x86_64");
    assertThatThrownBy(() -> Programs.folded(file))
        .isInstanceOf(PassRefusal.class)
        .hasMessageContaining("the target is X86");
  }

  /** As while typing: a word goes missing, or stands where another belongs. */
  @Test
  void noSlipOfTheFingersMakesItFail() throws IOException {
    Random random = new Random(4);
    Pattern word = Pattern.compile("[%$]?[\\w.-]+(, )?");
    int changed = 0;
    for (Path file : AgreementWithLlvmTest.cases()) {
      String text = Files.readString(file).replaceAll("(?m)^ *;.*\n", "");
      List<MatchResult> words =
          word.matcher(text).region(text.indexOf("bb.0"), text.length()).results().toList();
      for (int round = 0; round < Integer.getInteger("rounds", 40); round++) {
        MatchResult victim = words.get(random.nextInt(words.size()));
        String other = round % 4 == 0 ? "" : words.get(random.nextInt(words.size())).group();
        String broken = text.substring(0, victim.start()) + other + text.substring(victim.end());
        Checked checked = Checked.of(broken, Language.MIR);
        checked.hoverAt(victim.start());
        changed += checked.afterPass(Programs.PASS).equals(broken) ? 0 : 1;
      }
    }
    assertThat(changed).as("files in which the intact lines still fold").isGreaterThan(400);
  }
}
