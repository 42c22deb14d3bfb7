package mirls.passes.verify.mir;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mirls.grammar.ir.Vocabulary;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.PhysicalRegister;

/** Tells which physical registers a function may read without a definition. It errs towards yes. */
final class AlwaysLive {
  static final Set<String> FLAG_REGISTERS = Set.of("$eflags", "$nzcv", "$cpsr", "$scc", "$cc");

  private static final Pattern REGISTER = Pattern.compile("\\$\\w+");
  private static final Pattern AMDGPU_NUMBER =
      Pattern.compile("\\$([sva])gpr(\\d+)(?:_[hl][io]16)?");

  private final MirScope scope;
  private final List<PhysicalRegister> named = new ArrayList<>();
  private final Map<PhysicalRegister, Boolean> reserved = new HashMap<>();
  private final boolean hasSavedRegisters;

  AlwaysLive(MirScope scope) {
    this.scope = scope;
    scope
        .entry("machineFunctionInfo")
        .ifPresent(
            entry ->
                REGISTER
                    .matcher(scope.source().slice(entry.span()))
                    .results()
                    .forEach(it -> scope.target().register(it.group()).ifPresent(named::add)));
    hasSavedRegisters =
        scope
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
            it.mayBeReserved()
                || named.stream().anyMatch(it::overlaps)
                || scope.subtargets().stream().anyMatch(subtarget -> subtarget.mayReserve(it))
                || isSpecial(it)
                || Registers.withParts(it).stream().anyMatch(this::mayBeBeyondBudget));
  }

  /**
   * Once the frame is laid out, the callee-saved registers that it does not save are live all over.
   */
  boolean mayBePristine(PhysicalRegister register) {
    if (!hasSavedRegisters) {
      return false;
    }
    boolean plainConvention =
        scope.irSignature().stream()
            .flatMap(it -> it.prefixes().stream())
            .noneMatch(it -> Vocabulary.of("convention").contains(it.name()));
    return !plainConvention
        || scope.function().property("calleeSavedRegisters").isPresent()
        || scope.subtargets().stream()
            .anyMatch(
                it ->
                    it.isInferred()
                        || it.preservedBy(0)
                            .map(
                                mask ->
                                    Registers.withParts(register).stream()
                                        .anyMatch(mask::preserves))
                            .orElse(true));
  }

  /**
   * State such as AArch64's ZA is reserved only with some feature, which the tables may not have
   * tried.
   */
  private boolean isSpecial(PhysicalRegister register) {
    return !FLAG_REGISTERS.contains(register.name())
        && Registers.classesOf(scope, register.name()).stream()
            .noneMatch(it -> it.isAllocatable() && it.memberCount() > 1);
  }

  /** A function's occupancy can cut an AMDGPU register file down to about this. */
  private boolean mayBeBeyondBudget(PhysicalRegister register) {
    Matcher name = AMDGPU_NUMBER.matcher(register.name());
    return name.matches()
        && (name.group(1).equals("a")
            || Integer.parseInt(name.group(2)) >= (name.group(1).equals("s") ? 32 : 24));
  }
}
