package mirls.passes.fold.draft;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.mir.MachineStatement;
import mirls.grammar.mir.RegisterFlag;
import mirls.grammar.mir.Yaml;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Word;
import mirls.passes.flow.MachineSite;
import mirls.passes.flow.MirFlow;
import mirls.passes.flow.RegisterKinds;
import mirls.passes.fold.gpu.Shape;
import mirls.passes.roles.machine.RegSequence;
import mirls.passes.roles.machine.SubRegisterPositions;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.OpcodeFlag;
import mirls.passes.tables.SubRegisterIndex;
import mirls.passes.tables.Target;

/** Fills a draft from the model. What the rewrites could stumble over becomes opaque. */
final class DraftReader {
  private final MirScope scope;
  private final Draft draft;
  private final Target target;

  DraftReader(MirScope scope, Draft draft) {
    this.scope = scope;
    this.draft = draft;
    target = scope.target();
  }

  void readClasses(MachineSite site) {
    for (MachineOperand operand : site.instruction().operands()) {
      if (operand instanceof MachineOperand.Register it && it.isVirtual()) {
        declare(draft.register(it.name()), RegisterKinds.of(scope).kindOf(it.name()).name());
      }
    }
  }

  void readDeclarations() {
    scope.entry("registers").ifPresent(this::declare);
    if (!MirFlow.of(scope).isWhole()) {
      scope.statements(MachineStatement.Broken.class).stream()
          .flatMap(line -> line.node().names().stream())
          .forEach(name -> draft.register(name.text()).markOnBrokenLine());
    }
  }

  private void declare(Placed<Yaml.Entry> list) {
    for (Yaml item : list.node().value().items()) {
      Reg reg = draft.register("%" + item.text("id"));
      item.get("class")
          .ifPresent(
              name -> {
                reg.declaration = list.span(name);
                declare(reg, name.text());
              });
    }
  }

  private void declare(Reg reg, String className) {
    if (reg.declaredClass == null && reg.isVirtual()) {
      reg.declaredClass = target.registerClass(className).orElse(null);
      Optional.ofNullable(reg.declaredClass).ifPresent(reg::setClass);
    }
  }

  Inst read(DraftBlock block, MachineSite site) {
    boolean bundled = site.bundled() || site.headsBundle();
    Inst inst =
        new Inst(block, site, bundled ? Shape.OPAQUE : Shape.of(target, site.opcode()), false);
    List<Arg> args = new ArrayList<>(site.instruction().operands().size());
    for (MachineOperand operand : site.instruction().operands()) {
      int flags = operand instanceof MachineOperand.Register it ? it.flags() : 0;
      args.add(new Arg(inst, datum(inst, operand, args.size()), flags, operand));
    }
    inst.read(args);
    if (!isWellFormed(inst)) {
      inst.become(Shape.OPAQUE);
    }
    return inst;
  }

  private Datum datum(Inst inst, MachineOperand operand, int index) {
    if (operand instanceof MachineOperand.Register register) {
      return register(inst, register);
    }
    if (inst.is("REG_SEQUENCE") && RegSequence.isPlace(index)) {
      Optional<SubRegisterIndex> place = SubRegisterPositions.indexOf(operand, scope);
      if (place.isPresent()) {
        return new Datum.Place(place.get());
      }
    }
    if (operand.bare() instanceof MachineOperand.Immediate immediate) {
      return new Datum.Imm(immediate.value());
    }
    String text = scope.text(inst.site().placed(), operand);
    if (operand instanceof MachineOperand.Slot slot && slot.isFrameIndex()) {
      return new Datum.Address(text, true);
    }
    return operand.bare() instanceof MachineOperand.Symbol symbol
            && symbol.kind() == MachineOperand.Symbol.Kind.GLOBAL
        ? new Datum.Address(text, false)
        : new Datum.Verbatim(text, operand.isRegisterMask());
  }

  private Datum register(Inst inst, MachineOperand.Register register) {
    Reg reg = draft.register(register.name());
    Word className = register.registerClass();
    if (className != null) {
      declare(reg, className.text());
    }
    Word partName = register.subRegister();
    SubRegisterIndex part =
        partName == null ? null : target.subRegisterIndex(partName.text()).orElse(null);
    if (partName != null && part == null) {
      inst.become(Shape.OPAQUE);
      reg.markOnBrokenLine();
    }
    return new Datum.Of(reg, part);
  }

  private static boolean isWellFormed(Inst inst) {
    Shape shape = inst.shape();
    List<Arg> explicit = inst.explicitArgs();
    if (inst.is("REG_SEQUENCE") || inst.is("PHI")) {
      return inst.site().instruction().defCount() == 1 && hasPairs(inst);
    }
    if (shape.is(OpcodeFlag.VARIADIC)) {
      return explicit.size() >= shape.operandCount()
          && inst.site().instruction().defCount() >= shape.defCount();
    }
    for (Arg arg : explicit) {
      if (arg.has(RegisterFlag.DEF) != (arg.index() < shape.defCount())) {
        return false;
      }
    }
    return explicit.size() == shape.operandCount()
        && (!inst.is("COPY") || inst.asMove().source().reg() != null);
  }

  private static boolean hasPairs(Inst inst) {
    if (inst.is("PHI")) {
      return inst.asPhi().isComplete()
          && inst.asPhi().values().stream().allMatch(it -> it.reg() != null);
    }
    List<RegSequence.Part<Arg>> parts = inst.asSequence().parts();
    return !parts.isEmpty()
        && parts.stream()
            .allMatch(
                it ->
                    it.value().reg() != null
                        && it.place() != null
                        && it.place().datum() instanceof Datum.Place);
  }
}
