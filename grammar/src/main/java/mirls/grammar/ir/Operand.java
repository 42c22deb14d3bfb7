package mirls.grammar.ir;

import java.util.List;
import mirls.grammar.text.Node;

/**
 * A value with its type. The span starts at the type where one is written; the second operand of
 * {@code add i32 %a, %b} has the first one's type and only its value as span.
 */
public record Operand(int start, Type type, List<Attribute> attributes, Value value)
    implements Node {
  @Override
  public int end() {
    return value.end();
  }
}
