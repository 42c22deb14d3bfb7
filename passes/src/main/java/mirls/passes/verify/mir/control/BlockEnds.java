package mirls.passes.verify.mir.control;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.mir.MachineStatement;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Severity;
import mirls.grammar.text.Span;
import mirls.passes.check.Findings;
import mirls.passes.check.Fix;
import mirls.passes.check.LazyFixes;
import mirls.passes.flow.MachineBlock;
import mirls.passes.flow.MachineSite;
import mirls.passes.flow.MirFlow;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.MachineOpcode;
import mirls.passes.tables.OpcodeFlag;

/**
 * Marks an instruction after a block's terminators, and successors that disagree with its branches.
 *
 * <pre>
 * before: successors: %bb.1          JCC_1 %bb.2, ...
 * after:  successors: %bb.1, %bb.2   JCC_1 %bb.2, ...
 * </pre>
 */
public final class BlockEnds {

  private static final Code CODE = Code.MIR_SUCCESSOR;

  private final MirScope scope;
  private final MirFlow flow;
  private final MachineBlock block;
  private final Findings findings;
  private final List<MachineSite> terminators = new ArrayList<>();
  private boolean isPlain;

  private BlockEnds(MirScope scope, MachineBlock block, Findings findings) {
    this.scope = scope;
    this.flow = MirFlow.of(scope);
    this.block = block;
    this.findings = findings;
  }

  public static void check(MirScope scope, MachineBlock block, Findings findings) {
    BlockEnds end = new BlockEnds(scope, block, findings);
    if (end.collectTerminators() && end.flow.hasSoundGraph()) {
      end.isPlain = AnalysedBranches.cover(scope, block, end.terminators);
      end.checkLastBlock();
      if (!block.successors().isEmpty() || scope.isListing()) {
        end.checkSuccessors();
      }
    }
  }

  /** Whether they are all known, and at the end. A bundle with one of them counts as one. */
  private boolean collectTerminators() {
    for (int start = 0; start < block.sites().size(); ) {
      List<MachineSite> bundle = block.bundleAt(start);
      int before = terminators.size();
      for (MachineSite site : bundle) {
        MachineOpcode opcode = scope.opcodeOf(site.instruction()).orElse(null);
        if (opcode == null || site.opcode().equals("G_INVOKE_REGION_START")) {
          return false;
        } else if (opcode.is(OpcodeFlag.TERMINATOR)) {
          terminators.add(site);
        }
      }
      if (before > 0 && terminators.size() == before) {
        findings.error(
            bundle.get(0).opcodeSpan(),
            Code.MIR_TERMINATOR,
            "only terminators may follow " + terminators.get(0).opcode() + " in its block");
        return false;
      }
      start += bundle.size();
    }
    return true;
  }

  private void checkLastBlock() {
    if (block.index() == flow.blocks().size() - 1
        && firstBranch().isPresent()
        && isPlain
        && !isBarrier(terminators.get(terminators.size() - 1))) {
      findings.error(
          firstBranch().get().opcodeSpan(),
          CODE,
          "this branch may fall through, but no block follows");
    }
  }

  private Optional<MachineSite> firstBranch() {
    return terminators.stream().filter(it -> is(it, OpcodeFlag.BRANCH)).findFirst();
  }

  private void checkSuccessors() {
    Set<Integer> listed = new HashSet<>();
    for (Placed<MachineOperand.Slot> successor : block.listedSuccessors()) {
      if (!listed.add(successor.node().number())) {
        findings.error(successor.span(), CODE, "this block is listed already");
      }
    }
    Set<Integer> reached = new HashSet<>();
    for (MachineSite branch : terminators) {
      if (!is(branch, OpcodeFlag.BRANCH) && !isPlain) {
        continue;
      }
      for (MachineOperand operand : branch.instruction().operands()) {
        if (operand.bare() instanceof MachineOperand.Slot target
            && target.kind() == MachineOperand.Slot.Kind.BLOCK
            && reached.add(target.number())
            && !listed.contains(target.number())) {
          reportUnlisted(branch.span(target), target.number(), "this branch leads to ");
          return;
        }
      }
    }
    if (!isPlain) {
      return;
    }
    Integer next = fallThrough().orElse(null);
    if (next != null) {
      reached.add(next);
      if (firstBranch().isPresent() && !listed.contains(next)) {
        reportUnlisted(firstBranch().get().opcodeSpan(), next, "this branch may fall through to ");
        return;
      }
    }
    block.listedSuccessors().stream()
        .filter(it -> !reached.contains(it.node().number()))
        .forEach(this::reportUnreached);
  }

  private boolean isBarrier(MachineSite site) {
    return is(site, OpcodeFlag.BARRIER);
  }

  private boolean is(MachineSite site, OpcodeFlag flag) {
    return scope.opcodeOf(site.instruction()).filter(it -> it.is(flag)).isPresent();
  }

  private void reportUnlisted(Span span, int number, String how) {
    String name = "%bb." + number;
    findings.add(
        new Diagnostic(
            span,
            isPlain ? Severity.ERROR : Severity.WARNING,
            CODE,
            how + name + ", which is not among the successors of " + block.name()),
        new LazyFixes(() -> fixes(span, name)));
  }

  /** With a successor that nothing leads to, either that or the branch is out of date. */
  private List<Fix> fixes(Span marked, String name) {
    Placed<MachineStatement.Successors> line =
        block.successors().get(block.successors().size() - 1);
    boolean weighted = line.node().blocks().stream().anyMatch(it -> it.probability() >= 0);
    List<Fix> fixes = new ArrayList<>();
    for (Placed<MachineOperand.Slot> listed : block.listedSuccessors()) {
      if (isPlain && !leadsTo(listed.node().number()) && !isEnteredUnseen(listed)) {
        String old = "%bb." + listed.node().number();
        fixes.add(Fix.replace("Replace the successor " + old + " by " + name, listed.span(), name));
        if (terminators.stream().noneMatch(it -> it.opcodeSpan().equals(marked))) {
          fixes.add(Fix.replace("Branch to " + old + " instead", marked, old));
        }
      }
    }
    if (!fixes.isEmpty()) {
      return Fix.preferringSole(fixes);
    }
    fixes.add(
        Fix.replace(
            "Add " + name + " to the successors" + (weighted ? ", with probability 0" : ""),
            Span.at(line.span().end()),
            (line.node().blocks().isEmpty() ? " " : ", ") + name));
    return weighted || !isPlain ? fixes : Fix.preferringSole(fixes);
  }

  private boolean leadsTo(int number) {
    return fallThrough().filter(next -> next == number).isPresent()
        || terminators.stream()
            .flatMap(branch -> branch.instruction().operands().stream())
            .anyMatch(
                it -> it.bare() instanceof MachineOperand.Slot slot && slot.number() == number);
  }

  /** The number of the next block, unless the last terminator never lets it run. */
  private Optional<Integer> fallThrough() {
    return block.index() + 1 < flow.blocks().size()
            && (terminators.isEmpty() || !isBarrier(terminators.get(terminators.size() - 1)))
        ? Optional.of(flow.blocks().get(block.index() + 1).header().node().number())
        : Optional.empty();
  }

  private boolean isEnteredUnseen(Placed<MachineOperand.Slot> successor) {
    MachineBlock target = flow.block(successor.node().number());
    return target == null || target.isEnteredUnseen();
  }

  private void reportUnreached(Placed<MachineOperand.Slot> successor) {
    if (!isEnteredUnseen(successor)) {
      findings.error(
          successor.span(),
          CODE,
          block.name() + " neither branches nor falls through to %bb." + successor.node().number());
    }
  }
}
