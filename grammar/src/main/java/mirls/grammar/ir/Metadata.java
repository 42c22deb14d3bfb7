package mirls.grammar.ir;

import java.util.List;
import java.util.Optional;
import mirls.grammar.text.Node;

/** Metadata as written. Summary entries have the same form and use it too. */
public sealed interface Metadata extends Node {
  /** {@code !12}. */
  record Reference(int start, int end, String name) implements Metadata {}

  /** {@code !"text"}, without its quotes. */
  record Text(int start, int end, String text) implements Metadata {}

  /** {@code null}, or a field's number, quoted string, constant or {@code A | B}. */
  record Literal(int start, int end, String text) implements Metadata {}

  /**
   * {@code !{...}}, or the list in braces of a field.
   *
   * @param isBare whether it is such a list, without the {@code !}
   */
  record Tuple(int start, int end, boolean distinct, boolean isBare, List<Metadata> elements)
      implements Metadata {}

  /** {@code !DILocation(line: 1)}; the kind is empty for a summary's parentheses. */
  record Specialized(int start, int end, boolean distinct, String kind, List<Field> fields)
      implements Metadata {
    public Optional<Metadata> field(String name) {
      for (int index = 0; index < fields.size(); index++) {
        Field field = fields.get(index);
        if (field.name.equals(name)) {
          return Optional.of(field.value);
        }
      }
      return Optional.empty();
    }
  }

  /** {@code i32 7}, {@code ptr @g}. */
  record OfValue(int start, int end, Operand operand) implements Metadata {}

  /** The name is empty where there is none, as in a {@code DIExpression}. */
  record Field(int start, String name, Metadata value) implements Node {
    @Override
    public int end() {
      return value.end();
    }
  }
}
