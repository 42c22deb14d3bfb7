package mirls.passes.verify.mir.registers;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mirls.grammar.mir.Yaml;
import mirls.passes.roles.CallingConventions;
import mirls.passes.roles.ir.FunctionHeader;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.PhysicalRegister;
import mirls.passes.tables.Subtarget;

/**
 * Once the frame is laid out, the callee-saved registers that it does not save hold the caller's
 * values all over. This errs towards yes.
 */
final class PristineRegisters {
  /** With these a function saves more than its convention asks for. */
  private static final List<String> ATTRIBUTES =
      List.of(
          "\"interrupt\"",
          "\"signal\"",
          "\"no_caller_saved_registers\"",
          "\"cmse_nonsecure_entry\"");

  private final Predicate<PhysicalRegister> test;

  static PristineRegisters of(MirScope scope) {
    return scope.lasting(PristineRegisters.class, () -> new PristineRegisters(scope));
  }

  private PristineRegisters(MirScope scope) {
    List<PhysicalRegister> saved =
        registers(
            scope,
            Stream.of("stack", "fixedStack")
                .flatMap(key -> scope.function().section(key).stream())
                .map(it -> it.text("callee-saved-register")));
    if (saved.isEmpty() && !isLaidOut(scope)) {
      test = register -> false;
      return;
    }
    test =
        calleeSaved(scope).map(all -> unsaved(all, saved)).orElse(register -> !register.isFlags());
  }

  /** A part that holds a value is enough for LLVM. */
  boolean mayHold(PhysicalRegister register) {
    return test.test(register);
  }

  private static Predicate<PhysicalRegister> unsaved(
      List<PhysicalRegister> all, List<PhysicalRegister> saved) {
    Set<PhysicalRegister> pristine =
        all.stream()
            .filter(it -> saved.stream().noneMatch(whole -> whole.contains(it)))
            .flatMap(it -> it.withParts().stream())
            .collect(Collectors.toSet());
    return register -> register.withParts().stream().anyMatch(pristine::contains);
  }

  /** A listing does not tell. */
  private static boolean isLaidOut(MirScope scope) {
    return scope.isListing()
        ? scope.is("noVRegs")
        : scope.function().is("frameInfo", "isCalleeSavedInfoValid");
  }

  private static Optional<List<PhysicalRegister>> calleeSaved(MirScope scope) {
    if (scope.function().property("calleeSavedRegisters").isPresent()) {
      return Optional.of(
          registers(
              scope, scope.function().section("calleeSavedRegisters").stream().map(Yaml::text)));
    }
    OptionalInt convention =
        FunctionHeader.of(scope)
            .map(it -> CallingConventions.numberIn(it.signature().prefixes()))
            .orElse(OptionalInt.of(CallingConventions.C));
    if (convention.isEmpty() || isUnusual(scope)) {
      return Optional.empty();
    }
    List<PhysicalRegister> all = new ArrayList<>();
    for (Subtarget subtarget : scope.subtargets()) {
      Optional<List<PhysicalRegister>> own =
          subtarget.registerPolicy().calleeSaved(convention.getAsInt());
      if (own.isEmpty() || subtarget.spec().triple().matches(".*(zos|uefi|arm64ec).*")) {
        return Optional.empty();
      }
      all.addAll(own.get());
      if (mayPassScalableVectors(scope)) {
        subtarget
            .registerPolicy()
            .calleeSaved(CallingConventions.SCALABLE_VECTORS)
            .ifPresent(all::addAll);
      }
    }
    return Optional.of(all);
  }

  private static boolean isUnusual(MirScope scope) {
    return scope.isListing()
        || scope.is("callsEHReturn")
        || ATTRIBUTES.stream().anyMatch(scope::hasAttribute);
  }

  /**
   * On AArch64, a scalable vector in the signature changes the convention. A named type may hold
   * one.
   */
  private static boolean mayPassScalableVectors(MirScope scope) {
    return scope.target().name().equals("AArch64")
        && scope
            .irSignature()
            .filter(it -> it.type().toString().matches(".*(vscale|svcount|%).*"))
            .isPresent();
  }

  private static List<PhysicalRegister> registers(MirScope scope, Stream<String> names) {
    return names.flatMap(name -> scope.target().register(name).stream()).toList();
  }
}
