package mirls.passes.flow;

import mirls.grammar.ir.Type;
import mirls.grammar.text.Span;
import org.jspecify.annotations.Nullable;

/**
 * The definition of a parameter, a block or a result.
 *
 * @param span of the name; empty, and where the name would be, if it is an unwritten number
 * @param type absent if a fault hides it
 * @param block the block that it is, or that defines it; -1 for a parameter
 * @param site absent unless it is the result of an instruction that parsed
 */
public record Local(String name, Span span, @Nullable Type type, int block, @Nullable Site site) {
  public boolean isWritten() {
    return span.length() > 0;
  }

  public boolean isParameter() {
    return block < 0;
  }

  public boolean isBlock() {
    return type == Type.Simple.LABEL && site == null && block >= 0;
  }
}
