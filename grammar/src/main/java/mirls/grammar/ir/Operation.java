package mirls.grammar.ir;

import java.util.List;
import mirls.grammar.text.Node;
import org.jspecify.annotations.Nullable;

/** What instructions and constant expressions have in common. */
public sealed interface Operation extends Node permits Instruction, Value.Expression {
  Opcode opcode();

  /** Flags, predicates, orderings, alignment and the like, in source order. */
  List<Attribute> modifiers();

  /**
   * The type that is written on its own: what a GEP steps over, a load reads, an alloca holds, a
   * cast, phi or landing pad yields; for a call, its result or function type.
   */
  @Nullable TypeUse type();

  /**
   * The values, numbered as LLVM does: for a call the arguments, then the bundles' values, then the
   * callee. A switch has its condition, then its case values. Blocks are not among them.
   */
  List<Operand> operands();

  default boolean has(String modifier) {
    return Attribute.find(modifiers(), modifier).isPresent();
  }
}
