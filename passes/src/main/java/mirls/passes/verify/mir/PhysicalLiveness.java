package mirls.passes.verify.mir;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.mir.MachineStatement;
import mirls.grammar.mir.RegisterFlag;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Edit;
import mirls.grammar.text.LineEdits;
import mirls.grammar.text.Placed;
import mirls.passes.check.Findings;
import mirls.passes.check.Fix;
import mirls.passes.flow.MachineBlock;
import mirls.passes.flow.MachineSite;
import mirls.passes.flow.MirFlow;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.PhysicalRegister;

/**
 * Marks the use of a physical register that holds no value, under {@code tracksRegLiveness}.
 *
 * <pre>
 * before: bb.0:                 $eax = COPY $edi
 * after:  bb.0:  liveins: $edi  $eax = COPY $edi
 * </pre>
 */
final class PhysicalLiveness {

  private static final Code CODE = Code.MIR_LIVENESS;

  private final MirScope scope;
  private final AlwaysLive alwaysLive;
  private final MachineBlock block;
  private final Findings findings;
  private final Set<PhysicalRegister> live = new HashSet<>();
  private final Map<PhysicalRegister, String> endedBy = new HashMap<>();
  // What the current step does, once all of it has read.
  private final List<PhysicalRegister> defined = new ArrayList<>();
  private final Map<PhysicalRegister, String> ended = new HashMap<>();

  private PhysicalLiveness(
      MirScope scope, AlwaysLive alwaysLive, MachineBlock block, Findings findings) {
    this.scope = scope;
    this.alwaysLive = alwaysLive;
    this.block = block;
    this.findings = findings;
  }

  static void check(MirScope scope, Findings findings) {
    MirFlow flow = MirFlow.of(scope);
    if (!scope.function().is("tracksRegLiveness")
        || !flow.isWhole()
        || scope.subtargets().isEmpty()) {
      return;
    }
    AlwaysLive alwaysLive = new AlwaysLive(scope);
    for (MachineBlock block : flow.blocks()) {
      PhysicalLiveness liveness = new PhysicalLiveness(scope, alwaysLive, block, findings);
      if (liveness.walk() && flow.hasSoundGraph()) {
        flow.graph()
            .successors(block.index())
            .forEach(next -> liveness.checkFlagsReach(flow.blocks().get(next)));
      }
    }
  }

  /** False if it gave up at a register that the target lacks, which may be any other, misspelt. */
  private boolean walk() {
    for (Placed<MachineStatement.LiveIn> liveIn : block.liveInRegisters()) {
      PhysicalRegister register =
          scope.target().register(liveIn.node().register().text()).orElse(null);
      if (register == null) {
        return false;
      }
      live.addAll(Registers.withParts(register));
    }
    List<MachineSite> sites = block.sites();
    for (int start = 0, end = 1; start < sites.size(); start = end++) {
      while (end < sites.size() && sites.get(end).bundled()) {
        end++;
      }
      if (!step(sites.subList(start, end))) {
        return false;
      }
    }
    return true;
  }

  /** The instructions of a bundle all read before any of them writes. */
  private boolean step(List<MachineSite> bundle) {

    for (MachineSite site : bundle) {
      for (MachineOperand operand :
          site.isDebug() ? List.<MachineOperand>of() : site.instruction().operands()) {
        if (operand instanceof MachineOperand.Symbol symbol && operand.isRegisterMask()) {
          scope
              .target()
              .registerMasks()
              .find(symbol.name())
              .ifPresent(
                  mask ->
                      live.stream()
                          .filter(it -> !mask.preserves(it))
                          .forEach(
                              it ->
                                  ended.put(
                                      it, "the call " + site.opcode() + " above clobbers it")));
        } else if (operand instanceof MachineOperand.Register written && written.isPhysical()) {
          PhysicalRegister register = scope.target().register(written.name()).orElse(null);
          if (register == null) {
            return false;
          }
          boolean reads =
              !written.isDef()
                  && !written.has(RegisterFlag.UNDEF)
                  && !written.has(RegisterFlag.INTERNAL);
          if (reads) {
            checkRead(site, written, register);
          }
          if (written.has(RegisterFlag.DEAD) || (reads && written.has(RegisterFlag.KILLED))) {
            String reason =
                "it is marked '"
                    + (reads ? "killed" : "dead")
                    + "' on the "
                    + site.opcode()
                    + " above";
            Registers.withParts(register).forEach(it -> ended.put(it, reason));
          } else if (written.isDef()) {
            defined.addAll(Registers.withParts(register));
          }
        }
      }
    }
    if (!ended.isEmpty()) {
      live.removeAll(ended.keySet());
      endedBy.putAll(ended);
      ended.clear();
    }
    defined.forEach(live::add);
    defined.clear();
    return true;
  }

  private void checkRead(
      MachineSite site, MachineOperand.Register written, PhysicalRegister register) {
    if (live.contains(register)
        || alwaysLive.isReserved(register)
        || Registers.withParts(register).stream().anyMatch(live::contains)
        || isReadAsPartOfAnother(site, register)) {
      return;
    }
    String reason = endedBy.get(register);
    if (reason != null) {
      findings.error(site.span(written), CODE, register.name() + " holds no value here: " + reason);
    } else if (!alwaysLive.mayBePristine(register)) {
      findings.add(
          Diagnostic.error(
              site.span(written),
              CODE,
              register.name()
                  + " is neither defined above nor among the live-ins of "
                  + block.name()),
          new Fix(
              "Add " + register.name() + " to the live-ins",
              () -> List.of(addLiveIn(register.name()))));
    }
    live.addAll(Registers.withParts(register));
  }

  private boolean isReadAsPartOfAnother(MachineSite site, PhysicalRegister register) {
    return site.instruction().operands().stream()
        .anyMatch(
            it ->
                it instanceof MachineOperand.Register other
                    && other.isImplicit()
                    && scope
                        .target()
                        .register(other.name())
                        .filter(whole -> whole != register && whole.overlaps(register))
                        .isPresent());
  }

  private Edit addLiveIn(String name) {
    String reason = name + " comes from before this block";
    if (!block.liveIns().isEmpty()) {
      Placed<MachineStatement.LiveIns> line = block.liveIns().get(0);
      return Edit.insert(
          line.span().end(), (line.node().registers().isEmpty() ? " " : ", ") + name, reason);
    }
    return LineEdits.insertBefore(
        scope.source(), block.sites().get(0).placed().span(), "liveins: " + name, reason);
  }

  /** LLVM checks across blocks only the registers that nothing overlaps and nothing allocates. */
  private void checkFlagsReach(MachineBlock next) {
    for (Placed<MachineStatement.LiveIn> liveIn : next.liveInRegisters()) {
      String name = liveIn.node().register().text();
      if (AlwaysLive.FLAG_REGISTERS.contains(name)
          && scope
              .target()
              .register(name)
              .filter(it -> !live.contains(it) && !alwaysLive.isReserved(it))
              .isPresent()) {
        findings.error(liveIn.span(), CODE, name + " holds no value at the end of " + block.name());
      }
    }
  }
}
