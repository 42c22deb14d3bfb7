package mirls.passes.verify.mir.generic;

import java.util.List;
import java.util.Optional;
import mirls.grammar.mir.LowLevelType;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.mir.RegisterFlag;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.passes.check.Findings;
import mirls.passes.flow.Mention;
import mirls.passes.flow.RegisterKinds;
import mirls.passes.flow.VirtualRegister;
import mirls.passes.scope.MirScope;
import mirls.passes.verify.mir.backend.BackendRules;

/** Marks a generic register that the function's stage of GlobalISel rules out. */
public final class GenericRegisters {
  private static final Code CODE = Code.MIR_GENERIC;

  private GenericRegisters() {}

  public static void check(MirScope scope, VirtualRegister register, Findings findings) {
    RegisterKinds.Kind kind = RegisterKinds.of(scope).kindOf(register);
    if (kind.isGeneric()) {
      firstFault(
              kind,
              counted(scope, register.mentions()),
              scope.is("selected"),
              scope.is("regBankSelected"))
          .or(() -> tooLarge(scope, kind, register.mentions().get(0)))
          .ifPresent(findings::add);
    }
  }

  /** A debug value may be left without its definition until those are tracked. */
  private static List<Mention> counted(MirScope scope, List<Mention> mentions) {
    return scope.is("tracksDebugUserValues")
            || mentions.stream().anyMatch(it -> it.register().isDef())
        ? mentions
        : mentions.stream().filter(it -> !it.site().isDebug()).toList();
  }

  private static Optional<Diagnostic> tooLarge(
      MirScope scope, RegisterKinds.Kind kind, Mention first) {
    LowLevelType type = kind.type();
    if (type == null
        || type.pointer()
        || type.scalable()
        || !BackendRules.of(scope.target()).hasFixedBankSizes()) {
      return Optional.empty();
    }
    return scope
        .target()
        .registerBanks()
        .find(kind.name())
        .filter(bank -> type.number() * Math.max(1, type.lanes()) > bank.maximumBits())
        .map(
            bank ->
                Diagnostic.error(
                    first.span(),
                    CODE,
                    "the bank "
                        + bank
                        + " holds up to "
                        + bank.maximumBits()
                        + " bits, not "
                        + type));
  }

  private static Optional<Diagnostic> firstFault(
      RegisterKinds.Kind kind, List<Mention> mentions, boolean selected, boolean banked) {
    for (Mention mention : mentions) {
      MachineOperand.Register register = mention.register();
      String fault = "";
      if (!register.isDef() && register.has(RegisterFlag.UNDEF)) {
        fault = "a generic register cannot be 'undef': define it with G_IMPLICIT_DEF";
      } else if (register.subRegister() != null) {
        fault = "a generic register has no subregisters";
      } else if (selected) {
        fault = "expected a register class, as this function is 'selected'";
      } else if (banked && kind.name().equals(RegisterKinds.NO_BANK)) {
        fault = "expected a register bank, as this function is 'regBankSelected'";
      }
      if (!fault.isEmpty()) {
        return Optional.of(Diagnostic.error(mention.span(), CODE, fault));
      }
    }
    return Optional.empty();
  }
}
