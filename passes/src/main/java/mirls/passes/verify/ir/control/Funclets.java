package mirls.passes.verify.ir.control;

import java.util.List;
import java.util.Optional;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Value;
import mirls.grammar.text.Word;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Site;
import mirls.passes.roles.ir.IrOperand;
import mirls.passes.types.Constants;
import org.jspecify.annotations.Nullable;

/** How the catchpads, cleanuppads and catchswitches of a function with a sound graph nest. */
record Funclets(IrFlow flow) {
  static boolean isPad(Site site) {
    return site.opcode().isExceptionPad() && site.opcode() != Opcode.LANDINGPAD;
  }

  /** The pad that an instruction is within; null outside all, and where it names something else. */
  @Nullable Site parentOf(Site site) {
    Site parent = tokenOf(site).map(token -> flow.definition(token.value())).orElse(null);
    return parent != null && isPad(parent) ? parent : null;
  }

  /** Whether an instruction names no pad, or one that it can be within. */
  boolean hasFittingParent(Site site) {
    Site parent = parentOf(site);
    return parent == null
        ? tokenOf(site).stream()
            .allMatch(
                token ->
                    site.opcode() != Opcode.CATCHPAD
                        && site.opcode().isExceptionPad()
                        && Constants.is(token.value(), Value.Special.Kind.NONE))
        : (parent.opcode() == Opcode.CATCHSWITCH) == (site.opcode() == Opcode.CATCHPAD)
            && (site.opcode() != Opcode.CLEANUPRET || parent.opcode() == Opcode.CLEANUPPAD);
  }

  /** The block that an invoke, a cleanupret or a catchswitch unwinds to; empty for the caller. */
  static Optional<Word> unwindTarget(Site terminator) {
    List<Word> blocks = terminator.instruction().blocks();
    return blocks.isEmpty() || terminator.instruction().has("caller")
        ? Optional.empty()
        : Optional.of(blocks.get(blocks.size() - 1));
  }

  Site startOf(Word block) {
    return flow.blocks().get(flow.blockIndex(block.text())).firstNonPhi().orElseThrow();
  }

  private static Optional<Operand> tokenOf(Site site) {
    Instruction.Call call = site.instruction().call();
    return call == null
        ? Optional.of(IrOperand.PARENT.of(site.instruction()))
        : call.bundle("funclet").flatMap(it -> it.operands().stream().findFirst());
  }
}
