package mirls.passes.tables;

import java.util.List;

/**
 * What an opcode expects of one explicit operand. {@link Subtarget#classOf} gives its class.
 *
 * @param name empty except on generic and AMDGPU opcodes
 * @param type LLVM's {@code OPERAND_} constant without that prefix: UNKNOWN, IMMEDIATE, REGISTER,
 *     MEMORY, PCREL, GENERIC_0 to GENERIC_5, GENERIC_IMM, or one of AMDGPU's such as REG_IMM_FP32.
 *     Other targets' own types are numbers.
 * @param classNames one for each hardware mode, or one for all; none if it has no class
 * @param tiedTo the index of the definition that this use is tied to, or -1
 */
public record OperandInfo(
    String name,
    String type,
    List<String> classNames,
    int tiedTo,
    boolean isEarlyClobber,
    boolean isPredicate,
    boolean isOptionalDef,
    boolean isBranchTarget) {
  private static final String GENERIC = "GENERIC_";

  static OperandInfo read(List<String> row) {
    String flags = row.get(4);
    return new OperandInfo(
        Table.orEmpty(row.get(0)),
        row.get(1),
        Table.items(row.get(2)),
        Integer.parseInt(row.get(3)),
        flags.contains("e"),
        flags.contains("p"),
        flags.contains("o"),
        flags.contains("b"));
  }

  /** Operands of a generic opcode with the same index have the same type. It is -1 on others. */
  public int genericTypeIndex() {
    return type.startsWith(GENERIC) && type.length() == GENERIC.length() + 1
        ? type.charAt(GENERIC.length()) - '0'
        : -1;
  }

  public boolean isImmediate() {
    return type.equals("IMMEDIATE");
  }

  /** Whether only a register will do. Parts of an address, for one, have a class but are not. */
  public boolean isRegister() {
    return type.equals("REGISTER");
  }
}
