package mirls.grammar.ir;

import mirls.grammar.text.Layout;
import mirls.grammar.text.Word;
import org.jspecify.annotations.Nullable;

/**
 * A function with its body.
 *
 * @param signature absent if the header did not parse
 * @param closed whether the body ends with its brace
 */
public record FunctionDefinition(
    int end,
    @Nullable Word name,
    @Nullable Signature signature,
    Layout<Statement> body,
    boolean closed)
    implements Entity {
  @Override
  public int start() {
    return 0;
  }
}
