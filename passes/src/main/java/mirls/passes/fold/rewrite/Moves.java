package mirls.passes.fold.rewrite;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import mirls.passes.fold.draft.Arg;
import mirls.passes.fold.draft.Datum;
import mirls.passes.fold.draft.Inst;
import mirls.passes.fold.draft.Reg;
import mirls.passes.tables.OpcodeFlag;
import org.jspecify.annotations.Nullable;

/** Recognises moves and copies, and looks through them. */
final class Moves {
  /** Keeps the work linear, and ends the search in a cycle of copies. */
  private static final int LONGEST_CHAIN = 64;

  private static final Set<String> PLAIN =
      Set.of(
          "COPY",
          "WWM_COPY",
          "S_MOV_B32",
          "S_MOV_B64",
          "S_MOV_B64_IMM_PSEUDO",
          "V_MOV_B32_e32",
          "V_MOV_B32_e64",
          "V_MOV_B64_e32",
          "V_MOV_B64_e64",
          "V_MOV_B64_PSEUDO",
          "V_MOV_B16_t16_e32",
          "V_ACCVGPR_WRITE_B32_e64",
          "V_ACCVGPR_READ_B32_e64",
          "V_ACCVGPR_MOV_B32",
          "AV_MOV_B32_IMM_PSEUDO",
          "AV_MOV_B64_IMM_PSEUDO");

  static final String HALF_MOVE = "V_MOV_B16_t16_e64";

  private Moves() {}

  /** The operand whose value the instruction passes on unchanged; null if it is no such move. */
  static @Nullable Arg source(@Nullable Inst inst) {
    if (inst == null) {
      return null;
    }
    if (inst.is(HALF_MOVE)) {
      return inst.field("src0_modifiers") == 0 ? inst.arg("src0") : null;
    }
    return PLAIN.contains(inst.opcode()) ? inst.asMove().source() : null;
  }

  /** The instruction that defines the register in an operand. */
  static @Nullable Inst producer(Arg arg) {
    Reg reg = arg.reg();
    return reg == null ? null : reg.definition();
  }

  /** The immediate in an operand, or that which one move put into its register. */
  static Optional<Datum.Imm> constant(Arg arg) {
    if (arg.datum() instanceof Datum.Imm imm) {
      return Optional.of(imm);
    }
    Inst producer = producer(arg);
    Arg source =
        producer != null && producer.shape().is(OpcodeFlag.MOVE_IMM) ? source(producer) : null;
    return source != null && source.datum() instanceof Datum.Imm imm
        ? imm.part(arg.part())
        : Optional.empty();
  }

  /** The first operand in the chain of moves that ends in this one: an immediate or a register. */
  static Arg origin(Arg end) {
    Arg origin = end;
    for (int step = 0; step < LONGEST_CHAIN && origin.part() == null; step++) {
      Arg source = source(producer(origin));
      if (source == null
          || !(source.datum() instanceof Datum.Imm
              || (source.datum() instanceof Datum.Of it && it.reg().isSingleValued()))) {
        break;
      }
      origin = source;
    }
    return origin;
  }

  /** Turns an instruction into a copy or a move of one of its operands. */
  static void reduce(Folding folding, Inst inst, Arg kept, boolean asCopy) {
    String move = inst.result().isScalar() ? "S_MOV_B32" : "V_MOV_B32_e32";
    if (inst.is("V_CNDMASK_B64_PSEUDO")) {
      move = "V_MOV_B64_PSEUDO";
    }
    String opcode = asCopy && kept.reg() != null ? "COPY" : move;
    folding.draft().rebuild(inst, opcode, List.of(inst.destination(), kept));
  }
}
