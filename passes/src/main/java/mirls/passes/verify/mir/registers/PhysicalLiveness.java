package mirls.passes.verify.mir.registers;

import java.util.List;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.mir.MachineStatement;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Edit;
import mirls.grammar.text.LineEdits;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Span;
import mirls.passes.check.Findings;
import mirls.passes.check.Fix;
import mirls.passes.flow.LiveRegisters;
import mirls.passes.flow.MachineBlock;
import mirls.passes.flow.MachineSite;
import mirls.passes.flow.MirFlow;
import mirls.passes.flow.RegisterUnits;
import mirls.passes.flow.ReservedRegisters;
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
public record PhysicalLiveness(
    MirScope scope, MachineBlock block, LiveRegisters live, Findings findings) {
  private static final Code CODE = Code.MIR_LIVENESS;

  public static void check(MirScope scope, MachineBlock block, Findings findings) {
    MirFlow flow = MirFlow.of(scope);
    if (scope.is("tracksRegLiveness") && flow.isWhole() && !scope.subtargets().isEmpty()) {
      new PhysicalLiveness(scope, block, new LiveRegisters(scope.target(), block), findings)
          .check(flow);
    }
  }

  private void check(MirFlow flow) {
    for (int start = 0; start < block.sites().size() && live.isCertain(); ) {
      List<MachineSite> bundle = block.bundleAt(start);
      bundle.forEach(this::checkReads);
      live.step(bundle);
      start += bundle.size();
    }
    if (live.isCertain() && flow.hasSoundGraph()) {
      flow.graph()
          .successors(block.index())
          .forEach(next -> checkFlagsReach(flow.blocks().get(next)));
    }
  }

  private void checkReads(MachineSite site) {
    for (MachineOperand operand : site.instruction().operands()) {
      if (operand instanceof MachineOperand.Register written
          && written.isPhysical()
          && !site.isDebug()) {
        PhysicalRegister register = scope.target().register(written.name()).orElse(null);
        if (register == null) {
          return;
        }
        if (written.isRead() && !hasValue(site, register)) {
          report(site.span(written), register);
          live.assume(register);
        }
      }
    }
  }

  private boolean hasValue(MachineSite site, PhysicalRegister register) {
    return live.holds(register)
        || ReservedRegisters.of(scope).mayBeReserved(register)
        || live.holdsAnyPartOf(register)
        || isReadAsPartOfAnother(site, register);
  }

  private void report(Span span, PhysicalRegister register) {
    String name = register.name();
    LiveRegisters.Ending ending = live.endingOf(register).orElse(null);
    if (ending != null) {
      findings.error(span, CODE, name + " holds no value here: " + describe(ending));
    } else if (!PristineRegisters.of(scope).mayHold(register)) {
      findings.add(
          Diagnostic.error(
              span,
              CODE,
              name + " is neither defined above nor among the live-ins of " + block.name()),
          new Fix("Add " + name + " to the live-ins", () -> List.of(addLiveIn(name))));
    }
  }

  private static String describe(LiveRegisters.Ending ending) {
    String opcode = ending.site().opcode();
    return switch (ending.cause()) {
      case CLOBBERED -> "the call " + opcode + " above clobbers it";
      case KILLED -> "it is marked 'killed' on the " + opcode + " above";
      case DEAD -> "it is marked 'dead' on the " + opcode + " above";
    };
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
                        .filter(
                            whole ->
                                whole != register
                                    && RegisterUnits.includes(whole.units(), register.units()))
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
      if (scope
          .target()
          .register(name)
          .filter(
              it ->
                  it.isFlags() && !live.holds(it) && !ReservedRegisters.of(scope).mayBeReserved(it))
          .isPresent()) {
        findings.error(liveIn.span(), CODE, name + " holds no value at the end of " + block.name());
      }
    }
  }
}
