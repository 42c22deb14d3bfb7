package mirls.passes.fold.rewrite;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntBinaryOperator;
import mirls.grammar.mir.RegisterFlag;
import mirls.passes.fold.draft.Arg;
import mirls.passes.fold.draft.Datum;
import mirls.passes.fold.draft.Inst;
import org.jspecify.annotations.Nullable;

/**
 * Works out a 32-bit logical operation or shift whose inputs decide it.
 *
 * <pre>
 * before: %0 = S_MOV_B32 255;  %1 = S_AND_B32 %0, 4660, implicit-def dead $scc
 * after:  %1 = S_MOV_B32 52
 * </pre>
 */
final class BitOperations {
  /**
   * An operation on two words.
   *
   * @param neutral the input that leaves the other as it is, if there is one
   * @param absorbing the input that is also the result, if there is one
   */
  private record Logic(
      IntBinaryOperator function, @Nullable Integer neutral, @Nullable Integer absorbing) {
    Logic(IntBinaryOperator function) {
      this(function, null, null);
    }
  }

  private static final Set<String> NOT = Set.of("S_NOT_B32", "V_NOT_B32_e32", "V_NOT_B32_e64");
  private static final Map<String, Logic> BINARY = new HashMap<>();

  static {
    inBothUnits("AND_B32", new Logic((a, b) -> a & b, -1, 0));
    inBothUnits("OR_B32", new Logic((a, b) -> a | b, 0, -1));
    inBothUnits("XOR_B32", new Logic((a, b) -> a ^ b, 0, null));
    // Java, like the hardware, takes a shift count modulo 32.
    inBothUnits("LSHL_B32", new Logic((a, b) -> a << b));
    inBothUnits("LSHR_B32", new Logic((a, b) -> a >>> b));
    inBothUnits("ASHR_I32", new Logic((a, b) -> a >> b));
    inVectorUnit("LSHLREV_B32", new Logic((a, b) -> b << a));
    inVectorUnit("LSHRREV_B32", new Logic((a, b) -> b >>> a));
    inVectorUnit("ASHRREV_I32", new Logic((a, b) -> b >> a));
    BINARY.put("S_XNOR_B32", new Logic((a, b) -> ~(a ^ b)));
    BINARY.put("S_NAND_B32", new Logic((a, b) -> ~(a & b)));
    BINARY.put("S_NOR_B32", new Logic((a, b) -> ~(a | b)));
    BINARY.put("S_ANDN2_B32", new Logic((a, b) -> a & ~b));
    BINARY.put("S_ORN2_B32", new Logic((a, b) -> a | ~b));
  }

  private BitOperations() {}

  private static void inBothUnits(String name, Logic logic) {
    BINARY.put("S_" + name, logic);
    inVectorUnit(name, logic);
  }

  private static void inVectorUnit(String name, Logic logic) {
    BINARY.put("V_" + name + "_e32", logic);
    BINARY.put("V_" + name + "_e64", logic);
  }

  static void apply(Folding folding, Inst inst) {
    Logic logic = BINARY.get(inst.opcode());
    if (logic == null && !NOT.contains(inst.opcode())) {
      return;
    }
    for (Arg arg : inst.args()) {
      if (arg.has(RegisterFlag.IMPLICIT)
          && arg.has(RegisterFlag.DEF)
          && !arg.has(RegisterFlag.DEAD)) {
        folding
            .journal()
            .blocked(inst, "it is never worked out while " + arg + " is not marked dead");
        return;
      }
    }
    Arg left = inst.arg("src0");
    Optional<Datum.Imm> first = Moves.constant(left);
    if (logic == null) {
      first.ifPresent(it -> toConstant(folding, left, ~it.value()));
      return;
    }
    Arg right = inst.arg("src1");
    Optional<Datum.Imm> second = Moves.constant(right);
    if (first.isPresent() && second.isPresent()) {
      int result = logic.function.applyAsInt((int) first.get().value(), (int) second.get().value());
      toConstant(folding, left, result);
    } else {
      first.ifPresent(it -> withOneKnown(folding, logic, left, (int) it.value(), right));
      second.ifPresent(it -> withOneKnown(folding, logic, right, (int) it.value(), left));
    }
  }

  private static void toConstant(Folding folding, Arg holder, long result) {
    holder.set(new Datum.Imm(result));
    reduce(folding, holder, false, "all inputs are known");
  }

  private static void withOneKnown(Folding folding, Logic logic, Arg known, int value, Arg other) {
    if (Objects.equals(logic.neutral, value)) {
      reduce(folding, other, true, value + " changes nothing");
    } else if (Objects.equals(logic.absorbing, value)) {
      if (value == -1) {
        String words =
            folding.gpu().tables()
                + " miscompiles this: si-fold-operands makes %s | -1 a move of %s, not of -1";
        folding.journal().llvmErrs(known.owner(), words.formatted(other, other));
      }
      reduce(folding, known, false, value + " decides the result");
    }
  }

  private static void reduce(Folding folding, Arg kept, boolean asCopy, String why) {
    Inst inst = kept.owner();
    String opcode = inst.opcode();
    List<Arg> sources = inst.sources();
    Moves.reduce(folding, inst, kept, asCopy);
    String words = "%s becomes %s %s, as %s".formatted(opcode, inst.opcode(), kept, why);
    sources.forEach(source -> folding.journal().settled(source, words));
    folding.journal().changed(Journal.Topic.OPERAND, inst, words);
  }
}
