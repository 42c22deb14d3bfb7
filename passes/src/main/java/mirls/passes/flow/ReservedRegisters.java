package mirls.passes.flow;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import mirls.grammar.mir.Yaml;
import mirls.grammar.text.Placed;
import mirls.passes.scope.MirScope;
import mirls.passes.scope.Scope;
import mirls.passes.tables.PhysicalRegister;
import mirls.passes.tables.RegisterPolicy;
import mirls.passes.tables.Subtarget;

/**
 * Tells which physical registers a function has set aside. These hold a value with no definition.
 */
public final class ReservedRegisters {
  private static final Pattern REGISTER = Pattern.compile("\\$\\w+");

  private final MirScope scope;
  private final UnsampledReservations unsampled;
  private final List<PhysicalRegister> named = new ArrayList<>();
  private final Map<PhysicalRegister, Boolean> answers = new ConcurrentHashMap<>();

  public static ReservedRegisters of(MirScope scope) {
    return Scope.lasting(scope, ReservedRegisters.class, ReservedRegisters::new);
  }

  private ReservedRegisters(MirScope scope) {
    this.scope = scope;
    this.unsampled = new UnsampledReservations(scope);
    scope.entry("machineFunctionInfo").ifPresent(this::addNamed);
  }

  /** The registers in which arguments arrive are ordinary ones. */
  private void addNamed(Placed<Yaml.Entry> info) {
    if (info.node().value() instanceof Yaml.Mapping fields) {
      fields.entries().stream()
          .filter(field -> !field.key().equals("argumentInfo"))
          .flatMap(field -> REGISTER.matcher(scope.source().slice(info.span(field))).results())
          .forEach(it -> scope.target().register(it.group()).ifPresent(named::add));
    }
  }

  /** It errs towards yes. */
  public boolean mayBeReserved(PhysicalRegister register) {
    return answers.computeIfAbsent(
        register,
        it ->
            named.stream().anyMatch(it::overlaps)
                || unsampled.mayReserve(it)
                || scope.subtargets().stream().anyMatch(subtarget -> mayReserve(subtarget, it)));
  }

  /** It errs towards no. */
  public boolean isSurelyReserved(PhysicalRegister register) {
    for (Subtarget subtarget : scope.subtargets()) {
      if (subtarget.target() != scope.target()
          || !subtarget.registerPolicy().isFixed(register)
          || isCalleeSaved(subtarget, register)) {
        return false;
      }
    }
    return !scope.subtargets().isEmpty() && !unsampled.mayFree(register);
  }

  /** Such a one is reserved only for the frame, and the samples have no frame that does without. */
  private static boolean isCalleeSaved(Subtarget subtarget, PhysicalRegister register) {
    return subtarget
        .registerPolicy()
        .calleeSaved(0)
        .map(saved -> saved.stream().anyMatch(register::overlaps))
        .orElseGet(
            () ->
                subtarget.target().registerMasks().names().stream()
                    .anyMatch(
                        it -> subtarget.target().registerMasks().get(it).preserves(register)));
  }

  private boolean mayReserve(Subtarget subtarget, PhysicalRegister register) {
    RegisterPolicy policy = subtarget.registerPolicy();
    boolean isSampled =
        subtarget.mayReserve(register) || (register.mayBeReserved() && !unsampled.hasExactModes());
    return (isSampled && !policy.isFreed(register) && !unsampled.isOnlyADefault(register))
        || subtarget.mayReserveOnRequest(register)
        || (isState(register) && policy.mayBeReservedBySomeFeature(register));
  }

  /**
   * An attribute of the function may switch on the feature that reserves state such as AArch64's
   * ZA.
   */
  private static boolean isState(PhysicalRegister register) {
    return !register.isFlags()
        && register.classes().stream().noneMatch(it -> it.isAllocatable() && it.memberCount() > 1);
  }
}
