package mirls.passes.flow;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.mir.RegisterFlag;
import mirls.passes.tables.PhysicalRegister;
import mirls.passes.tables.Target;

/** Follows which physical registers hold a value, from the top of one block down. */
public final class LiveRegisters {
  /** Why a register holds no value any more. */
  public enum Cause {
    KILLED,
    DEAD,
    CLOBBERED
  }

  public record Ending(MachineSite site, Cause cause) {}

  private final Target target;
  private final Set<PhysicalRegister> live = new HashSet<>();
  private final Map<PhysicalRegister, Ending> endings = new HashMap<>();
  private final List<PhysicalRegister> defined = new ArrayList<>();
  private boolean certain = true;

  public LiveRegisters(Target target, MachineBlock block) {
    this.target = target;
    block
        .liveInRegisters()
        .forEach(liveIn -> live.addAll(withParts(liveIn.node().register().text())));
  }

  /** False once it has met a register that the target lacks, which may be any other, misspelt. */
  public boolean isCertain() {
    return certain;
  }

  public boolean holds(PhysicalRegister register) {
    return live.contains(register);
  }

  public boolean holdsAnyPartOf(PhysicalRegister register) {
    return register.withParts().stream().anyMatch(live::contains);
  }

  /** What last ended a value of a register in this block. */
  public Optional<Ending> endingOf(PhysicalRegister register) {
    return Optional.ofNullable(endings.get(register));
  }

  /** Goes on as if a register held a value. */
  public void assume(PhysicalRegister register) {
    live.addAll(register.withParts());
  }

  /** Moves past a bundle, whose instructions all read before any of them writes. */
  public void step(List<MachineSite> bundle) {
    for (MachineSite site : bundle) {
      if (!site.isDebug()) {
        for (MachineOperand operand : site.instruction().operands()) {
          step(site, operand);
        }
      }
    }
    defined.forEach(live::add);
    defined.clear();
  }

  private void step(MachineSite site, MachineOperand operand) {
    if (operand instanceof MachineOperand.Symbol symbol && operand.isRegisterMask()) {
      target
          .registerMask(symbol.name())
          .ifPresent(
              mask ->
                  end(
                      live.stream().filter(it -> !mask.preserves(it)).toList(),
                      site,
                      Cause.CLOBBERED));
    } else if (operand instanceof MachineOperand.Register register && register.isPhysical()) {
      List<PhysicalRegister> parts = withParts(register.name());
      if (register.isRead() && register.has(RegisterFlag.KILLED)) {
        end(parts, site, Cause.KILLED);
      } else if (register.has(RegisterFlag.DEAD)) {
        end(parts, site, Cause.DEAD);
      } else if (register.isDef()) {
        defined.addAll(parts);
      }
    }
  }

  private void end(List<PhysicalRegister> registers, MachineSite site, Cause cause) {
    Ending ending = new Ending(site, cause);
    for (PhysicalRegister register : registers) {
      live.remove(register);
      endings.put(register, ending);
    }
  }

  private List<PhysicalRegister> withParts(String name) {
    PhysicalRegister register = target.register(name).orElse(null);
    certain &= register != null;
    return register == null ? List.of() : register.withParts();
  }
}
