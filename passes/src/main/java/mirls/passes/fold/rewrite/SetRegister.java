package mirls.passes.fold.rewrite;

import java.util.Map;
import mirls.passes.fold.draft.Datum;

/**
 * Writes a constant to a hardware register with the form that holds it.
 *
 * <pre>
 * before: %0 = S_MOV_B32 5;  S_SETREG_B32 %0, 1
 * after:  S_SETREG_IMM32_B32 5, 1
 * </pre>
 */
final class SetRegister {
  private static final Map<String, String> WITH_IMMEDIATE =
      Map.of("S_SETREG_B32", "S_SETREG_IMM32_B32", "S_SETREG_B32_mode", "S_SETREG_IMM32_B32_mode");

  private SetRegister() {}

  static boolean apply(Folding folding, Offering offering) {
    String before = offering.reader().opcode();
    String after = WITH_IMMEDIATE.get(before);
    if (after == null
        || folding.gpu().shape(after).isOpaque()
        || !(offering.value() instanceof Datum.Imm)) {
      return false;
    }
    offering.reader().become(folding.gpu().shape(after));
    return Substitution.commit(folding, offering, ", in place of " + before);
  }
}
