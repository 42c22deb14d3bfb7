package mirls.passes.roles.ir;

import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Operation;

/** The operands that stand in a fixed place, for the opcodes that have no view of their own. */
public enum IrOperand {
  /** Of {@code ret}, {@code resume} or {@code store}. */
  VALUE(0),
  /** Of {@code switch} or {@code select}. */
  CONDITION(0),
  IF_TRUE(1),
  IF_FALSE(2),
  /** The vector or aggregate that an instruction takes apart, shuffles or changes. */
  WHOLE(0),
  INSERTED(1),
  SECOND_VECTOR(1),
  MASK(2),
  /** The operand of {@code atomicrmw}, or the value that {@code cmpxchg} expects. */
  ATOMIC_VALUE(1),
  REPLACEMENT(2),
  /** Of arithmetic. */
  LEFT(0),
  RIGHT(1),
  /** Of a funclet's pad or return. */
  PARENT(0),
  /** What a cast or a GEP starts from. */
  SOURCE(0);

  private final int index;

  IrOperand(int index) {
    this.index = index;
  }

  public Operand of(Operation operation) {
    return operation.operands().get(index);
  }
}
