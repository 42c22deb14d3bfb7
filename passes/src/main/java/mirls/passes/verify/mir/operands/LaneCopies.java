package mirls.passes.verify.mir.operands;

import java.math.BigInteger;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.text.Code;
import mirls.passes.check.Findings;
import mirls.passes.flow.MachineSite;
import mirls.passes.flow.RegisterKinds;
import mirls.passes.roles.machine.Move;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.RegisterClass;
import mirls.passes.tables.SubRegisterIndex;

/**
 * Marks a COPY_LANEMASK that names a subregister, or whose mask is not of some but not all lanes.
 */
public final class LaneCopies {
  private static final int MASK = 2;

  private LaneCopies() {}

  public static void check(MirScope scope, MachineSite site, Findings findings) {
    Move<MachineOperand> copy =
        site.opcode().equals("COPY_LANEMASK")
            ? Move.of(site.instruction().operands()).orElse(null)
            : null;
    if (copy == null) {
      return;
    }
    for (MachineOperand operand : List.of(copy.destination(), copy.source())) {
      if (operand instanceof MachineOperand.Register it && it.subRegister() != null) {
        findings.error(
            site.span(it),
            Code.MIR_OPERAND_KIND,
            "expected a whole register, as the mask says which lanes are copied");
      }
    }
    if (site.instruction().operand(MASK) instanceof MachineOperand.Built mask
        && mask.kind() == MachineOperand.Built.Kind.LANE_MASK
        && copy.source() instanceof MachineOperand.Register source) {
      String fault =
          fault(lanesIn(mask.arguments().get(0).text()), lanesOf(scope, source), source.name());
      if (!fault.isEmpty()) {
        findings.error(site.span(mask), Code.MIR_IMMEDIATE, fault);
      }
    }
  }

  /** Of the source, 0 stands for lanes that are not known. */
  private static String fault(long mask, long all, String source) {
    if (mask == 0) {
      return "expected at least one lane";
    }
    if (all != 0 && Long.compareUnsigned(mask, all) > 0) {
      return source + " has only the lanes 0x" + Long.toHexString(all);
    }
    return mask == all ? "these are all the lanes of " + source + ": expected a COPY" : "";
  }

  private static long lanesIn(String number) {
    return number.matches("0[xX]\\p{XDigit}+")
        ? new BigInteger(number.substring(2), 16).longValue()
        : number.matches("\\d+") ? new BigInteger(number).longValue() : 1;
  }

  private static long lanesOf(MirScope scope, MachineOperand.Register source) {
    Collection<SubRegisterIndex> parts =
        source.isVirtual()
            ? Optional.ofNullable(RegisterKinds.of(scope).kindOf(source.name()).registerClass())
                .map(RegisterClass::subRegisterIndices)
                .orElse(List.of())
            : scope
                .target()
                .register(source.name())
                .map(it -> it.subRegisters().keySet())
                .orElse(Set.of());
    return parts.stream()
        .mapToLong(SubRegisterIndex::laneMask)
        .reduce(0, (some, more) -> some | more);
  }
}
