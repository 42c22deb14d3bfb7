package mirls.passes.verify.mir.control;

import mirls.grammar.text.Code;
import mirls.grammar.text.Span;
import mirls.passes.check.Findings;
import mirls.passes.flow.MachineBlock;
import mirls.passes.flow.MirFlow;
import mirls.passes.scope.MirScope;

/** Marks a {@code liveins:} or {@code successors:} line that is not at the start of its block. */
public final class BlockStarts {
  private BlockStarts() {}

  public static void check(MirScope scope, MachineBlock block, Findings findings) {
    // A broken line may be the header of the next block.
    if (MirFlow.of(scope).isWhole() && !block.sites().isEmpty()) {
      int first = block.sites().get(0).placed().span().start();
      block.liveIns().forEach(line -> require(line.span(), first, "liveins", findings));
      block.successors().forEach(line -> require(line.span(), first, "successors", findings));
    }
  }

  private static void require(Span line, int firstInstruction, String keyword, Findings findings) {
    if (line.start() > firstInstruction) {
      findings.error(
          new Span(line.start(), line.start() + keyword.length()),
          Code.MIR_BLOCK_START,
          "expected '" + keyword + ":' before the first instruction of its block");
    }
  }
}
