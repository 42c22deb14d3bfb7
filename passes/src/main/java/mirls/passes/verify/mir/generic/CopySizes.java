package mirls.passes.verify.mir.generic;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import mirls.grammar.mir.LowLevelType;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.text.Code;
import mirls.grammar.text.Wording;
import mirls.passes.check.Findings;
import mirls.passes.flow.MachineSite;
import mirls.passes.flow.RegisterKinds;
import mirls.passes.roles.machine.Move;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.PhysicalRegister;
import mirls.passes.tables.RegisterClass;
import mirls.passes.tables.Subtarget;

/** Marks a COPY that would change the type or the size of a generic register. */
public final class CopySizes {
  private CopySizes() {}

  static boolean knowsPointerSizes(MirScope scope) {
    return scope.symbols().property("datalayout").isPresent()
        || (scope.subtargets().stream().noneMatch(Subtarget::isInferred)
            && scope.subtargets().stream().map(Subtarget::dataLayout).distinct().count() == 1);
  }

  public static void check(MirScope scope, MachineSite site, Findings findings) {
    Move<MachineOperand> copy =
        site.opcode().equals("COPY") ? Move.of(site.instruction().operands()).orElse(null) : null;
    if (copy != null
        && copy.destination() instanceof MachineOperand.Register target
        && copy.source() instanceof MachineOperand.Register source) {
      RegisterKinds kinds = RegisterKinds.of(scope);
      LowLevelType to = kinds.typeOf(target);
      LowLevelType from = kinds.typeOf(source);
      if (to != null && from != null && !to.isLike(from)) {
        findings.error(
            site.span(source),
            Code.MIR_GENERIC,
            "expected " + to + ", as a COPY keeps the type, found " + from);
      } else if ((to == null) != (from == null)
          && target.subRegister() == null
          && source.subRegister() == null) {
        checkSizes(
            scope,
            site,
            to != null ? to : Objects.requireNonNull(from),
            to != null ? source : target,
            findings);
      }
    }
  }

  private static void checkSizes(
      MirScope scope,
      MachineSite site,
      LowLevelType type,
      MachineOperand.Register other,
      Findings findings) {
    if (type.scalable()
        || scope.target().register(other.name()).filter(it -> holds(it, type)).isPresent()
        || (type.pointer() && !knowsPointerSizes(scope))) {
      return;
    }
    long bits = GenericSite.of(scope, site).bits(type);
    RegisterClass own =
        other.isVirtual() ? RegisterKinds.of(scope).kindOf(other.name()).registerClass() : null;
    Set<Integer> sizes = new TreeSet<>();
    for (Subtarget subtarget : scope.subtargets()) {
      if (!subtarget.isInferred() && subtarget.target() == scope.target()) {
        List<RegisterClass> classes =
            own != null
                ? List.of(own)
                : scope
                    .target()
                    .register(other.name())
                    .map(PhysicalRegister::classes)
                    .orElse(List.of());
        classes.forEach(it -> sizes.add(subtarget.sizeOf(it).bits()));
      }
    }
    if (!sizes.isEmpty() && !sizes.contains((int) bits)) {
      String size = Wording.oneOf(sizes.stream().map(Object::toString).toList());
      findings.error(
          site.span(other),
          Code.MIR_GENERIC,
          "expected " + bits + " bits to copy " + type + ", but " + other.name() + " has " + size);
    }
  }

  private static boolean holds(PhysicalRegister register, LowLevelType type) {
    return register.isUntyped()
        || (!type.pointer()
            && register.classes().stream()
                .anyMatch(it -> it.holdsDespiteSize(type.lanes(), type.number())));
  }
}
