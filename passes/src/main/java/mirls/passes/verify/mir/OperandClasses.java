package mirls.passes.verify.mir;

import java.util.ArrayList;
import java.util.List;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.mir.RegisterFlag;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Word;
import mirls.grammar.text.Wording;
import mirls.passes.check.Findings;
import mirls.passes.check.LazyFixes;
import mirls.passes.flow.MachineSite;
import mirls.passes.flow.Mention;
import mirls.passes.flow.MirFlow;
import mirls.passes.flow.RegisterKinds;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.MachineOpcode;
import mirls.passes.tables.OperandInfo;
import mirls.passes.tables.RegisterClass;
import mirls.passes.tables.Subtarget;

/** Marks a register that is not of the class which its opcode needs, or lacks the part it names. */
final class OperandClasses {
  private static final Code CODE = Code.MIR_REGISTER_CLASS;

  private final MirScope scope;
  private final RegisterKinds kinds;
  private final Findings findings;

  private OperandClasses(MirScope scope, Findings findings) {
    this.scope = scope;
    this.kinds = RegisterKinds.of(scope);
    this.findings = findings;
  }

  static void check(MirScope scope, Findings findings) {
    OperandClasses classes = new OperandClasses(scope, findings);
    for (MachineSite site : MirFlow.of(scope).sites()) {
      List<OperandInfo> infos =
          scope.target().opcode(site.opcode()).map(MachineOpcode::operands).orElse(List.of());
      List<MachineOperand> operands = site.instruction().operands();
      for (int index = 0; index < operands.size(); index++) {
        if (operands.get(index) instanceof MachineOperand.Register register
            && !register.name().equals(MachineOperand.Register.NONE)) {
          Mention mention = new Mention(site, index, register);
          classes.checkPart(mention);
          if (index < infos.size() && !infos.get(index).classNames().isEmpty()) {
            classes.checkClass(mention, infos.get(index));
          }
        }
      }
    }
  }

  private void checkPart(Mention mention) {
    MachineOperand.Register register = mention.register();
    Word part = register.subRegister();
    RegisterClass own = register.isVirtual() ? kinds.kindOf(register.name()).registerClass() : null;
    if (part != null
        && own != null
        && scope
            .target()
            .subRegisterIndex(part.text())
            .filter(index -> !own.supports(index))
            .isPresent()) {
      findings.error(
          mention.site().span(part),
          CODE,
          "not every register of " + own.name() + " has a " + part.text());
    } else if (part == null
        && register.isVirtual()
        && register.isDef()
        && register.has(RegisterFlag.UNDEF)) {
      findings.error(
          mention.span(),
          Code.MIR_OPERAND_KIND,
          "'undef' on a definition says that the other parts are not read, so it needs a subregister index");
    }
  }

  /** Where the class depends on a CPU that nothing names, any of its classes will do. */
  private void checkClass(Mention mention, OperandInfo info) {
    List<Subtarget> refusing = new ArrayList<>(0);
    RegisterClass needed = null;
    for (Subtarget subtarget : scope.subtargets()) {
      RegisterClass wanted =
          subtarget.target() == scope.target() ? subtarget.classOf(info).orElse(null) : null;
      if (wanted != null
          && !fits(mention.register(), wanted)
          && (isModeCertain(subtarget) || fitsNoMode(mention, info))) {
        refusing.add(subtarget);
        needed = wanted;
      }
    }
    if (needed == null) {
      return;
    }
    String message =
        "expected a register of "
            + needed.name()
            + " as operand "
            + mention.index()
            + " of "
            + mention.site().opcode()
            + ", found "
            + describe(mention.register());
    String cpus = Wording.oneOf(refusing.stream().map(Subtarget::label).distinct().toList());
    findings.add(
        refusing.size() == scope.subtargets().size()
            ? Diagnostic.error(mention.span(), CODE, message)
            : Diagnostic.warning(mention.span(), CODE, "on " + cpus + ", " + message),
        new LazyFixes(() -> ChangeClass.toFitting(scope, mention.register())));
  }

  private static boolean isModeCertain(Subtarget subtarget) {
    return !subtarget.isInferred()
        && (subtarget.hasKnownCpu() || !subtarget.target().name().equals("AMDGPU"));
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
    // The tables give one class for a part, which may be wider than the parts really are.
    return scope
        .target()
        .subRegisterIndex(part.text())
        .flatMap(own::subRegisterClass)
        .map(it -> wanted.commonSubClass(it).isPresent())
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
