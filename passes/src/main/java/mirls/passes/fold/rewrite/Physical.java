package mirls.passes.fold.rewrite;

import java.util.function.Predicate;
import mirls.grammar.mir.RegisterFlag;
import mirls.passes.fold.draft.Arg;
import mirls.passes.fold.draft.Datum;
import mirls.passes.fold.draft.Draft;
import mirls.passes.fold.draft.DraftBlock;
import mirls.passes.fold.draft.Inst;
import mirls.passes.fold.draft.Reg;

/** Reads and writes of {@code $exec}, {@code $vcc} and {@code $m0}, with their halves. */
final class Physical {
  private static final int NEIGHBOURHOOD = 16;
  private static final String VCC = "$vcc";

  private Physical() {}

  static boolean names(Arg arg, String register) {
    Reg reg = arg.reg();
    return reg != null && reg.name().startsWith(register);
  }

  static boolean isWritten(Inst inst, String register) {
    for (Arg arg : inst.args()) {
      if (isMask(arg) || (arg.has(RegisterFlag.DEF) && names(arg, register))) {
        return true;
      }
    }
    return false;
  }

  private static boolean isMask(Arg arg) {
    return arg.datum() instanceof Datum.Verbatim it && it.isMask();
  }

  /** Whether the instructions nearby prove that nothing needs {@code $vcc} just before this one. */
  static boolean isVccFree(Draft draft, Inst at) {
    Inst ahead = at;
    for (int left = NEIGHBOURHOOD; ahead != null && left > 0; ahead = ahead.next()) {
      if (!ahead.isDebug()) {
        left--;
        if (mentionsVcc(ahead, Physical::isRead)) {
          return false;
        }
        if (clobbers(ahead)
            || mentionsVcc(ahead, arg -> isWhole(arg) && arg.has(RegisterFlag.DEF))) {
          return true;
        }
      }
    }
    return ahead == null
        ? draft.successors(at.block()).stream().noneMatch(Physical::receivesVcc)
        : hasEndedBefore(at);
  }

  private static boolean hasEndedBefore(Inst at) {
    Inst behind = at.previous();
    for (int left = NEIGHBOURHOOD; behind != null && left > 0; behind = behind.previous()) {
      if (!behind.isDebug()) {
        left--;
        if (mentionsVcc(behind, arg -> arg.has(RegisterFlag.DEF))) {
          return mentionsVcc(behind, arg -> isWhole(arg) && arg.has(RegisterFlag.DEAD));
        }
        if (clobbers(behind)
            || mentionsVcc(behind, arg -> isWhole(arg) && arg.has(RegisterFlag.KILLED))) {
          return true;
        }
        if (mentionsVcc(behind, Physical::isRead)) {
          return false;
        }
      }
    }
    return behind == null && !receivesVcc(at.block());
  }

  private static boolean receivesVcc(DraftBlock block) {
    return block.written().liveInRegisters().stream()
        .anyMatch(it -> it.node().register().text().startsWith(VCC));
  }

  private static boolean clobbers(Inst inst) {
    return inst.args().stream().anyMatch(Physical::isMask);
  }

  private static boolean mentionsVcc(Inst inst, Predicate<Arg> how) {
    return inst.args().stream().anyMatch(arg -> names(arg, VCC) && how.test(arg));
  }

  private static boolean isRead(Arg arg) {
    return !arg.has(RegisterFlag.DEF) && !arg.has(RegisterFlag.UNDEF);
  }

  private static boolean isWhole(Arg arg) {
    return arg.toString().equals(VCC);
  }

  /** The tables name {@code $vcc} as the implicit carry, but 32 lanes use only its low half. */
  static void fitCarryToWave(Folding folding, Inst inst) {
    Datum carry = new Datum.Of(folding.draft().register(folding.gpu().carryRegister()));
    inst.args().stream().filter(Physical::isWhole).forEach(arg -> arg.set(carry));
  }
}
