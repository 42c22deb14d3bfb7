package mirls.passes.verify.mir.registers;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mirls.passes.flow.MirFlow;
import mirls.passes.roles.ir.FunctionHeader;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.PhysicalRegister;
import mirls.passes.verify.mir.backend.BackendRules;

/** Tells which physical registers a function may read without a definition. It errs towards yes. */
final class AlwaysLive {

  private static final Pattern REGISTER = Pattern.compile("\\$\\w+");

  private final MirScope scope;
  private final List<PhysicalRegister> named = new ArrayList<>();
  private final Map<PhysicalRegister, Boolean> reserved = new ConcurrentHashMap<>();
  private final boolean hasSavedRegisters;

  static AlwaysLive of(MirScope scope) {
    return scope.lasting(AlwaysLive.class, () -> new AlwaysLive(scope));
  }

  private AlwaysLive(MirScope scope) {
    this.scope = scope;
    scope
        .entry("machineFunctionInfo")
        .ifPresent(
            entry ->
                REGISTER
                    .matcher(scope.source().slice(entry.span()))
                    .results()
                    .forEach(it -> scope.target().register(it.group()).ifPresent(named::add)));
    // A listing does not tell whether the frame is laid out.
    hasSavedRegisters =
        (scope.isListing() && scope.is("noVRegs"))
            || scope
                .function()
                .property("frameInfo")
                .filter(it -> it.text("isCalleeSavedInfoValid").equals("true"))
                .isPresent()
            || Stream.of("stack", "fixedStack")
                .flatMap(key -> scope.function().section(key).stream())
                .anyMatch(it -> !it.text("callee-saved-register").isEmpty());
  }

  boolean isReserved(PhysicalRegister register) {
    return reserved.computeIfAbsent(
        register,
        it ->
            (it.mayBeReserved() && !BackendRules.of(scope.target()).hasExactModes())
                || named.stream().anyMatch(it::overlaps)
                || scope.subtargets().stream()
                    .anyMatch(
                        subtarget ->
                            subtarget.mayReserve(it)
                                || subtarget.mayReserveOnRequest(it)
                                || BackendRules.of(scope.target())
                                    .mayBeReservedBySystem(it, subtarget))
                || isSpecial(it)
                || (scope.isListing()
                    && BackendRules.of(scope.target())
                        .mayBeReservedByInfo(it, MirFlow.of(scope).opcodes()))
                || it.withParts().stream()
                    .anyMatch(BackendRules.of(scope.target())::mayBeBeyondBudget));
  }

  /**
   * Once the frame is laid out, the callee-saved registers that it does not save are live all over.
   */
  boolean mayBePristine(PhysicalRegister register) {
    if (!hasSavedRegisters) {
      return false;
    }
    boolean plainConvention =
        FunctionHeader.of(scope).stream().allMatch(it -> it.convention().equals("ccc"));
    return !plainConvention
        || (scope.isListing() && !register.isFlags())
        || scope.function().property("calleeSavedRegisters").isPresent()
        || scope.subtargets().stream()
            .anyMatch(
                it ->
                    it.isInferred()
                        || it.preservedBy(0)
                            .map(mask -> register.withParts().stream().anyMatch(mask::preserves))
                            .orElse(true));
  }

  /**
   * State such as AArch64's ZA is reserved only with some feature, which the tables may not have
   * tried.
   */
  private static boolean isSpecial(PhysicalRegister register) {
    return !register.isFlags()
        && register.classes().stream().noneMatch(it -> it.isAllocatable() && it.memberCount() > 1);
  }
}
