package mirls.passes.verify.mir.registers;

import mirls.grammar.mir.MachineOperand;
import mirls.grammar.mir.RegisterFlag;
import mirls.grammar.text.Code;
import mirls.passes.check.Findings;
import mirls.passes.flow.MachineSite;
import mirls.passes.flow.ReservedRegisters;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.OpcodeFlag;

/**
 * Marks {@code renamable} on a reserved register, and {@code debug-use} outside a debug
 * instruction.
 *
 * <pre>
 * before: $rax = COPY renamable $rsp
 * after:  $rax = COPY $rsp
 * </pre>
 */
public final class RegisterFlags {
  private RegisterFlags() {}

  public static void check(MirScope scope, MachineSite site, Findings findings) {
    for (MachineOperand operand : site.instruction().operands()) {
      if (!(operand instanceof MachineOperand.Register it)) {
        continue;
      }
      if (it.has(RegisterFlag.DEBUG_USE) && (!site.isDebug() || it.isDef())) {
        findings.error(
            site.span(it),
            Code.MIR_OPERAND_KIND,
            "only what a debug instruction reads is 'debug-use'");
      } else if (it.has(RegisterFlag.RENAMABLE) && it.isPhysical() && isReserved(scope, site, it)) {
        findings.error(
            site.span(it),
            Code.MIR_OPERAND_KIND,
            it.name() + " is reserved, so it cannot be 'renamable'");
      }
    }
  }

  /** LLVM overlooks the flag where the opcode restricts its registers further. */
  private static boolean isReserved(
      MirScope scope, MachineSite site, MachineOperand.Register register) {
    OpcodeFlag restriction =
        register.isDef() ? OpcodeFlag.EXTRA_DEF_REG_ALLOC_REQ : OpcodeFlag.EXTRA_SRC_REG_ALLOC_REQ;
    return scope
            .target()
            .register(register.name())
            .filter(ReservedRegisters.of(scope)::isSurelyReserved)
            .isPresent()
        && scope.opcodeOf(site.instruction()).filter(it -> !it.is(restriction)).isPresent();
  }
}
