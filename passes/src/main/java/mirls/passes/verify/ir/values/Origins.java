package mirls.passes.verify.ir.values;

import java.math.BigInteger;
import java.util.function.Predicate;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Value;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Local;
import mirls.passes.flow.Site;
import mirls.passes.roles.ir.Cast;
import mirls.passes.types.Constants;

/** Says where a value may come from, in favour of one that is undefined or not worked out. */
public final class Origins {
  private Origins() {}

  public static boolean mayBe(IrFlow flow, Value value, Predicate<Instruction> source) {
    if (!(value instanceof Value.Local name)) {
      return false;
    }
    Local local = flow.local(name.name());
    if (local == null || !flow.isWhole()) {
      return true;
    }
    return local.site() != null && source.test(local.site().instruction());
  }

  /** Whether a value is a global's address as an integer, which LLVM cannot fold to a number. */
  public static boolean isAddress(Value value) {
    return value instanceof Value.Expression it
        && it.opcode() == Opcode.PTRTOINT
        && Cast.of(it).source().value() instanceof Value.Global;
  }

  /** LLVM folds a constant expression as it reads it, so one may be an integer too. */
  public static boolean mayBeInteger(Operand operand) {
    return operand.value() instanceof Value.Int
        || (operand.value() instanceof Value.Expression && !isAddress(operand.value()))
        || Constants.integer(operand).isPresent();
  }

  /** Whether an instruction is {@code unreachable}, or AMDGPU's stand-in for it. */
  public static boolean endsExecution(Site site) {
    return site.opcode() == Opcode.UNREACHABLE
        || calls(site.instruction(), "@llvm.amdgcn.unreachable");
  }

  /** Whether an instruction calls a function whose name starts so. */
  public static boolean calls(Instruction instruction, String prefix) {
    Instruction.Call call = instruction.call();
    return call != null && call.calleeName().startsWith(prefix);
  }

  /** Whether an instruction may yield the address that it is given, as LLVM looks through those. */
  public static boolean mayPassAddressOn(Instruction instruction) {
    return switch (instruction.opcode()) {
      case BITCAST, ADDRSPACECAST, CALL -> true;
      case GETELEMENTPTR ->
          instruction.operands().stream()
              .skip(1)
              .allMatch(
                  it ->
                      !(it.value() instanceof Value.Local)
                          && Constants.uniform(it).stream().allMatch(BigInteger.ZERO::equals));
      default -> false;
    };
  }
}
