package mirls.grammar.mir;

import java.util.List;
import java.util.Optional;
import mirls.grammar.text.Node;
import mirls.grammar.text.Word;

/** A value in the YAML around the bodies. */
public sealed interface Yaml extends Node {
  /** The value under a key, if this is a mapping. */
  default Optional<Yaml> get(String key) {
    return Optional.empty();
  }

  /** The items, if this is a sequence. */
  default List<Yaml> items() {
    return List.of();
  }

  /** The text without quotes, if this is a scalar; else empty. */
  default String text() {
    return "";
  }

  default String text(String key) {
    return get(key).map(Yaml::text).orElse("");
  }

  record Scalar(int start, int end, String text) implements Yaml {}

  record Sequence(int start, int end, List<Yaml> items) implements Yaml {}

  record Mapping(int start, int end, List<Entry> entries) implements Yaml {
    @Override
    public Optional<Yaml> get(String key) {
      for (Entry entry : entries) {
        if (entry.key.equals(key)) {
          return Optional.of(entry.value);
        }
      }
      return Optional.empty();
    }
  }

  record Entry(int start, String key, Yaml value) implements Node {
    @Override
    public int end() {
      return value.end();
    }

    public Word keyWord() {
      return new Word(start, start + key.length(), key);
    }
  }
}
