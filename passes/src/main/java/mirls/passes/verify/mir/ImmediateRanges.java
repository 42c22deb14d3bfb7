package mirls.passes.verify.mir;

import java.util.List;
import java.util.Set;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.text.Code;
import mirls.passes.check.Findings;
import mirls.passes.flow.MachineSite;
import mirls.passes.flow.MirFlow;
import mirls.passes.roles.backend.X86Addresses;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.AmdgpuOpcodes;
import mirls.passes.tables.MachineOpcode;

/** Marks a number that its field cannot hold. */
final class ImmediateRanges {
  private static final Code CODE = Code.MIR_IMMEDIATE;
  private static final Set<String> SELECTORS = Set.of("dst_sel", "src0_sel", "src1_sel");
  private static final int LAST_SELECTOR = 6;

  private ImmediateRanges() {}

  static void check(MirScope scope, Findings findings) {
    String target = scope.target().name();
    for (MachineSite site : MirFlow.of(scope).sites()) {
      MachineOpcode opcode = scope.target().opcode(site.opcode()).orElse(null);
      if (opcode == null || site.instruction().explicitCount() < opcode.operands().size()) {
        continue;
      }
      switch (target) {
        case "X86" -> X86Addresses.starts(opcode).forEach(base -> address(site, base, findings));
        case "AMDGPU" -> amdgpu(scope, site, opcode, findings);
        default -> listed(site, opcode, target.equals("RISCV"), findings);
      }
    }
  }

  /** Only RISC-V limits an offset from a stack slot before the frame is laid out. */
  private static void listed(
      MachineSite site, MachineOpcode opcode, boolean strict, Findings findings) {
    List<MachineOperand> operands = site.instruction().operands();
    if (opcode.limits().isEmpty()
        || (!strict
            && operands.stream().anyMatch(it -> it.bare() instanceof MachineOperand.Slot))) {
      return;
    }
    opcode
        .limits()
        .forEach(
            (index, limit) -> {
              if (strict && operands.get(index) instanceof MachineOperand.Register register) {
                findings.error(
                    site.span(register),
                    Code.MIR_OPERAND_KIND,
                    "expected an immediate as operand "
                        + index
                        + " of "
                        + opcode.name()
                        + ", found "
                        + register.name());
              }
              require(site, index, limit, findings);
            });
  }

  private static void address(MachineSite site, int base, Findings findings) {
    if (site.instruction().operand(base + X86Addresses.SCALE)
            instanceof MachineOperand.Immediate scale
        && site.instruction().operand(base + X86Addresses.INDEX)
            instanceof MachineOperand.Register index
        && !index.name().equals(MachineOperand.Register.NONE)
        && (Long.bitCount(scale.value()) != 1 || scale.value() > 8)) {
      findings.error(
          site.span(scale), CODE, "expected a scale of 1, 2, 4 or 8, found " + scale.value());
    }
    require(
        site,
        base + X86Addresses.DISPLACEMENT,
        new MachineOpcode.Limit(Integer.MIN_VALUE, Integer.MAX_VALUE),
        findings);
  }

  private static void amdgpu(
      MirScope scope, MachineSite site, MachineOpcode opcode, Findings findings) {
    if (!AmdgpuOpcodes.is(opcode, AmdgpuOpcodes.Kind.SDWA)
        && !AmdgpuOpcodes.is(opcode, AmdgpuOpcodes.Kind.DS)
        && !AmdgpuOpcodes.is(opcode, AmdgpuOpcodes.Kind.SOPK)) {
      return;
    }
    for (int index = 0; index < opcode.operands().size(); index++) {
      String name = opcode.operands().get(index).name();
      if (SELECTORS.contains(name)) {
        require(site, index, new MachineOpcode.Limit(0, LAST_SELECTOR), findings);
      } else if (name.equals("simm16")) {
        require(
            site, index, new MachineOpcode.Limit(Short.MIN_VALUE, Character.MAX_VALUE), findings);
      } else if (name.equals("gds")
          && scope.subtargets().stream().allMatch(it -> it.hasKnownCpu() && !it.has("gds"))) {
        require(site, index, new MachineOpcode.Limit(0, 0), findings);
      }
    }
  }

  private static void require(
      MachineSite site, int index, MachineOpcode.Limit limit, Findings findings) {
    // Some targets look only at the low half of a larger number.
    if (site.instruction().operand(index) instanceof MachineOperand.Immediate it
        && !limit.holds(it.value())
        && (limit.high() == Integer.MAX_VALUE
            || !limit.holds(it.value() << Integer.SIZE >> Integer.SIZE))) {
      findings.error(
          site.span(it),
          CODE,
          "expected "
              + limit
              + " as operand "
              + index
              + " of "
              + site.opcode()
              + ", found "
              + it.value());
    }
  }
}
