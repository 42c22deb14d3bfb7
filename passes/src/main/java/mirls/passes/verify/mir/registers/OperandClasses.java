package mirls.passes.verify.mir.registers;

import java.util.List;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Word;
import mirls.passes.check.Findings;
import mirls.passes.check.LazyFixes;
import mirls.passes.flow.MachineSite;
import mirls.passes.flow.Mention;
import mirls.passes.flow.RegisterKinds;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.MachineOpcode;
import mirls.passes.tables.OperandInfo;
import mirls.passes.tables.RegisterClass;
import mirls.passes.tables.Subtarget;
import mirls.passes.verify.mir.backend.BackendRules;

/** Marks a register that is not of the class which its opcode needs. */
public record OperandClasses(
    MirScope scope, RegisterKinds kinds, Subtarget subtarget, Findings findings) {
  public static void check(
      MirScope scope, MachineSite site, Subtarget subtarget, Findings findings) {
    OperandClasses classes =
        new OperandClasses(scope, RegisterKinds.of(scope), subtarget, findings);
    List<OperandInfo> infos =
        scope.opcodeOf(site.instruction()).map(MachineOpcode::operands).orElse(List.of());
    for (int index = 0; index < infos.size(); index++) {
      if (site.instruction().operand(index) instanceof MachineOperand.Register register
          && !register.name().equals(MachineOperand.Register.NONE)
          && !infos.get(index).classNames().isEmpty()) {
        classes.checkClass(new Mention(site, index, register), infos.get(index));
      }
    }
  }

  /** Where the class depends on a CPU that nothing names, any of its classes will do. */
  private void checkClass(Mention mention, OperandInfo info) {
    RegisterClass wanted = subtarget.classOf(info).orElse(null);
    if (wanted != null
        && !fits(mention.register(), wanted)
        && (isModeCertain(subtarget) || fitsNoMode(mention, info))) {
      String message =
          "expected a register of "
              + wanted.name()
              + " as operand "
              + mention.index()
              + " of "
              + mention.site().opcode()
              + ", found "
              + describe(mention.register());
      findings.add(
          Diagnostic.error(mention.span(), Code.MIR_REGISTER_CLASS, message),
          new LazyFixes(() -> ChangeClass.toFitting(scope, mention.register())));
    }
  }

  private static boolean isModeCertain(Subtarget subtarget) {
    return !subtarget.isInferred()
        && (subtarget.hasKnownCpu() || !BackendRules.of(subtarget.target()).modeDependsOnCpu());
  }

  private boolean fitsNoMode(Mention mention, OperandInfo info) {
    return info.classNames().stream()
        .flatMap(name -> scope.target().registerClass(name).stream())
        .noneMatch(it -> fits(mention.register(), it));
  }

  private boolean fits(MachineOperand.Register register, RegisterClass wanted) {
    if (!register.isVirtual()) {
      return scope.target().register(register.name()).map(wanted::contains).orElse(true);
    }
    RegisterKinds.Kind kind = kinds.kindOf(register.name());
    RegisterClass own = kind.registerClass();
    return own == null ? !kind.isGeneric() : fits(scope, register, own, wanted);
  }

  /** Whether a virtual register, or the part of it that is named, would fit if it had a class. */
  static boolean fits(
      MirScope scope, MachineOperand.Register register, RegisterClass own, RegisterClass wanted) {
    Word part = register.subRegister();
    if (part == null) {
      return wanted.includes(own);
    }
    return scope
        .target()
        .subRegisterIndex(part.text())
        .filter(own::supports)
        .map(it -> own.hasEachPartIn(it, wanted))
        .orElse(true);
  }

  private String describe(MachineOperand.Register register) {
    if (!register.isVirtual()) {
      return register.name();
    }
    RegisterKinds.Kind kind = kinds.kindOf(register.name());
    Word part = register.subRegister();
    return kind.isGeneric()
        ? "a generic register"
        : (part == null ? "" : part.text() + " of ") + "a " + kind.name();
  }
}
