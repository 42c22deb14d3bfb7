package mirls.grammar.ir;

import mirls.grammar.text.Node;
import mirls.grammar.text.Word;

/** Metadata attached under a name, as in {@code !dbg !12}. */
public record Attachment(Word kind, Metadata node) implements Node {
  @Override
  public int start() {
    return kind.start();
  }

  @Override
  public int end() {
    return node.end();
  }
}
