package mirls.passes.driver;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import mirls.grammar.mir.MachineFunction;
import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.mir.MachineStatement;
import mirls.grammar.mir.Yaml;
import mirls.grammar.text.Layout;
import mirls.grammar.text.Node;
import mirls.grammar.text.Placed;
import mirls.passes.flow.GpuRegisters;
import mirls.passes.flow.MirFlow;
import mirls.passes.flow.SsaForm;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.LaterOpcodes;
import mirls.passes.tables.MachineOpcode;
import mirls.passes.tables.OpcodeFlag;
import mirls.passes.tables.PhysicalRegister;
import mirls.passes.tables.Target;

/** Of a machine function. */
record MirAnatomy(MirScope scope) implements Anatomy {
  @Override
  public Layout<MachineStatement> body() {
    return scope.function().body();
  }

  @Override
  public Optional<BodyEdit> editSince(Node earlier) {
    return earlier instanceof MachineFunction it && headerOf(it).equals(headerOf(scope.function()))
        ? Optional.of(BodyEdit.between(it.body(), body()))
        : Optional.empty();
  }

  @Override
  public Influence influenceOf(Node statement) {
    if (!(statement instanceof MachineInstruction instruction)) {
      return statement instanceof MachineStatement.Broken ? Influence.FUNCTION : Influence.GRAPH;
    }
    Target target = scope.target();
    String name = instruction.opcode();
    MachineOpcode opcode = LaterOpcodes.find(target, name).orElse(null);
    if (name.endsWith("PHI")
        || (opcode != null
            && (opcode.is(OpcodeFlag.TERMINATOR) || opcode.is(OpcodeFlag.BARRIER)))) {
      return Influence.GRAPH;
    }
    boolean reachesFar =
        opcode == null
            || opcode.is(OpcodeFlag.CONVERGENT)
            || target.opensCallFrame(name)
            || target.closesCallFrame(name);
    for (MachineOperand operand : instruction.operands()) {
      if (operand.bare() instanceof MachineOperand.Slot slot
          && slot.kind() == MachineOperand.Slot.Kind.BLOCK) {
        return Influence.GRAPH;
      }
      reachesFar |=
          operand.isRegisterMask()
              || (operand instanceof MachineOperand.Register it
                  && it.isPhysical()
                  && target
                      .register(it.name())
                      .filter(PhysicalRegister::isAlwaysReserved)
                      .isEmpty());
    }
    return reachesFar ? Influence.FUNCTION : Influence.NAMES;
  }

  @Override
  public void forEachName(Node statement, Consumer<String> action) {
    if (statement instanceof MachineInstruction instruction) {
      for (MachineOperand operand : instruction.operands()) {
        if (operand instanceof MachineOperand.Register register && register.isVirtual()) {
          action.accept(register.name());
        }
      }
    }
  }

  /**
   * A bundle, and a barrier amid a block, mean something else with other neighbours. So do the
   * offsets of call sites, and some instructions where only the definitions tell whether the
   * function is in SSA form.
   */
  @Override
  public boolean allowsExcerpts() {
    MirFlow flow = MirFlow.of(scope);
    return flow.isWhole()
        && !flow.hasBundles()
        && scope.function().section("callSites").isEmpty()
        && scope.function().section("calledGlobals").isEmpty()
        && !(SsaForm.isUnstated(scope) && dependsOnSsaForm(flow))
        && flow.opcodes().stream()
            .flatMap(name -> LaterOpcodes.find(scope.target(), name).stream())
            .noneMatch(it -> it.is(OpcodeFlag.BARRIER) && !it.is(OpcodeFlag.TERMINATOR));
  }

  private boolean dependsOnSsaForm(MirFlow flow) {
    return (scope.target().name().equals("AMDGPU")
            && flow.sites().stream()
                .anyMatch(it -> new GpuRegisters(scope).vectorCopiedToScalar(it).isPresent()))
        || flow.opcodes().stream().anyMatch(scope.target()::opensCallFrame);
  }

  @Override
  public Node keeping(BitSet statements) {
    MachineFunction all = scope.function();
    return new MachineFunction(
        all.end(), all.name(), all.properties(), all.body().keeping(statements));
  }

  private static List<Object> headerOf(MachineFunction function) {
    Layout<Yaml.Entry> properties = function.properties();
    return List.of(
        properties.problems().isEmpty(),
        properties.all(0, Yaml.Entry.class).stream().map(Placed::node).toList());
  }
}
