package mirls.passes.fold.rewrite;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import mirls.grammar.mir.RegisterFlag;
import mirls.passes.fold.draft.Arg;
import mirls.passes.fold.draft.Datum;
import mirls.passes.fold.draft.Draft;
import mirls.passes.fold.draft.Inst;
import mirls.passes.fold.draft.Reg;
import mirls.passes.tables.AmdgpuOpcodes;
import mirls.passes.tables.RegisterClass;

/**
 * Gives an addition with carry its short form, which takes a literal. As in LLVM, the literal goes
 * in only on the next run, and an unused IMPLICIT_DEF is left behind.
 *
 * <pre>
 * before: %2, %3 = V_ADD_CO_U32_e64 %0, %1, 0
 * after:  %2 = V_ADD_CO_U32_e32 %0, %1, implicit-def $vcc;  %3 = COPY killed $vcc
 * </pre>
 */
final class Shrink {
  private static final Set<String> WITH_CARRY =
      Set.of("V_ADD_CO_U32_e64", "V_SUB_CO_U32_e64", "V_SUBREV_CO_U32_e64");

  private Shrink() {}

  /** For an instruction whose sources have just been swapped; whether it keeps a new form. */
  static boolean apply(Folding folding, Offering offering, Arg other) {
    Inst inst = offering.reader();
    if (!WITH_CARRY.contains(inst.opcode()) || offering.value() instanceof Datum.Of) {
      return false;
    }
    Journal journal = folding.journal();
    if (!(other.datum() instanceof Datum.Of read && read.reg().isVgpr())) {
      String words = "the sources of " + inst.opcode() + " are swapped in a vain try to fold ";
      journal.changed(Journal.Topic.OPERAND, inst, words + offering.value());
      return true;
    }
    RegisterClass resultClass = inst.result().registerClass();
    Reg carry = Objects.requireNonNull(inst.arg("sdst").reg());
    boolean carryCanMove = carry.isVirtual() || carry.name().equals(folding.gpu().carryRegister());
    if (resultClass == null || !carryCanMove || inst.field("clamp") != 0) {
      return false;
    }
    if (!Physical.isVccFree(folding.draft(), inst)) {
      String why =
          "only the short form takes the literal %s, and it writes $vcc, which may be live";
      journal.refused(offering.use(), why.formatted(offering.value()));
      return false;
    }
    shorten(folding, inst, carry, resultClass);
    String words = "%s takes the place of the long form, so that the next run can fold %s";
    journal.folded(offering.use(), words.formatted(inst.opcode(), offering.value()));
    return true;
  }

  private static void shorten(Folding folding, Inst inst, Reg carry, RegisterClass resultClass) {
    Draft draft = folding.draft();
    String opcode = inst.shape().form(AmdgpuOpcodes.Form.E32).orElseThrow().name();
    draft.rebuild(inst, opcode, List.of(inst.destination(), inst.arg("src0"), inst.arg("src1")));
    Physical.fitCarryToWave(folding, inst);
    Commute.swap(folding, inst);
    Inst following = inst.next();
    if (carry.isVirtual() && !carry.isUnused()) {
      Datum vcc = new Datum.Of(draft.register(folding.gpu().carryRegister()));
      folding
          .insertMove(inst.block(), following, inst, carry, "COPY", vcc)
          .with(RegisterFlag.KILLED);
    }
    Inst leftover = draft.insert(inst.block(), following, inst);
    Datum unused = new Datum.Of(draft.newRegister(resultClass));
    draft.rebuild(leftover, "IMPLICIT_DEF", List.of(leftover.newArg(unused, RegisterFlag.DEF)));
    leftover.setFlags(inst.flags());
  }
}
