package mirls.passes.roles.explain;

import static org.assertj.core.api.Assertions.assertThat;

import mirls.grammar.file.Language;
import mirls.passes.testing.Checked;
import org.junit.jupiter.api.Test;

/** Masks as a listing has them, which no case file can hold. */
class MaskNotesTest {
  @Test
  void aMaskThatIsCutShortIsCompletedFromTheTables() {
    assertThat(hover("<regmask $bh $bl $bp $bph $bpl $bx $ebp $ebx $hbp $hbx $rbp and 25 more...>"))
        .contains("The mask csr_64", "Preserves $r12 to $r15, $rbp, $rbx.");
  }

  @Test
  void aWholeMaskNeedsNoName() {
    assertThat(hover("<regmask $bl $bx $ebx $r8 $r9 $r10>"))
        .contains("Preserves $ebx, $r8 to $r10.");
  }

  @Test
  void anUnknownMaskThatIsCutShortIsOnlyCounted() {
    assertThat(hover("<regmask $bh and 3 more...>"))
        .contains("A mask, which preserves 4 registers")
        .doesNotContain("Preserves");
  }

  private static String hover(String mask) {
    String dump =
        """
        # *** IR Dump After Finalize ISel and expand pseudo-instructions (finalize-isel) ***:
        # Machine code for function f: IsSSA

        bb.0:
          CALL64pcrel32 @g, %s, implicit $rsp, implicit $ssp

        # End machine code for function f.
        """
            .formatted(mask);
    return Checked.of(dump, Language.MIR).hoverAt(dump.indexOf(mask) + 1);
  }
}
