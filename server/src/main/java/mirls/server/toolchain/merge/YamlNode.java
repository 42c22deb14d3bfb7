package mirls.server.toolchain.merge;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import mirls.grammar.mir.MachineFunction;
import mirls.grammar.mir.Yaml;
import mirls.grammar.text.Placed;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;

/**
 * An entry of a mapping, or an item of a sequence, in the YAML of a machine function.
 *
 * @param key an item's is its {@code id}, or else empty
 * @param span with the key, or the dash
 */
record YamlNode(String key, Span span, Span value, Form form, List<YamlNode> children) {
  /** The sections whose items the body names by their ids, and the kinds of those names. */
  static final Map<String, String> TABLES =
      Map.of("registers", "", "stack", "stack.", "fixedStack", "fixed-stack.");

  enum Form {
    SCALAR,
    BLOCK_MAPPING,
    FLOW_MAPPING,
    /** A block sequence whose items all have ids. */
    TABLE,
    OTHER_SEQUENCE
  }

  static List<YamlNode> propertiesOf(SourceText source, Placed<MachineFunction> function) {
    return function.node().properties().all(function.origin(), Yaml.Entry.class).stream()
        .map(
            entry ->
                of(
                    source,
                    entry.node().key(),
                    entry.span().start(),
                    entry.with(entry.node().value())))
        .toList();
  }

  static Optional<YamlNode> find(List<YamlNode> nodes, String key) {
    return nodes.stream().filter(node -> node.key.equals(key)).findFirst();
  }

  private static YamlNode of(SourceText source, String key, int start, Placed<Yaml> value) {
    Span span = value.span();
    boolean isFlow =
        source.content().startsWith("{", span.start())
            || source.content().startsWith("[", span.start());
    List<YamlNode> children = new ArrayList<>();
    Form form = Form.SCALAR;
    if (value.node() instanceof Yaml.Mapping mapping) {
      form = isFlow ? Form.FLOW_MAPPING : Form.BLOCK_MAPPING;
      for (Yaml.Entry entry : mapping.entries()) {
        children.add(of(source, entry.key(), value.span(entry).start(), value.with(entry.value())));
      }
    } else if (value.node() instanceof Yaml.Sequence sequence) {
      for (Yaml item : sequence.items()) {
        int itemStart = value.span(item).start();
        children.add(
            of(
                source,
                item.text("id"),
                isFlow ? itemStart : source.content().lastIndexOf('-', itemStart - 1),
                value.with(item)));
      }
      boolean hasIds = children.stream().allMatch(child -> child.key.matches("\\d{1,9}"));
      form = hasIds && !isFlow ? Form.TABLE : Form.OTHER_SEQUENCE;
    }
    // A block runs on over the comments that follow it.
    int end =
        isFlow || children.isEmpty() ? span.end() : children.get(children.size() - 1).span.end();
    return new YamlNode(key, new Span(start, end), new Span(span.start(), end), form, children);
  }
}
