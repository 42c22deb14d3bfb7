package mirls.passes.scope;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import mirls.grammar.mir.Yaml;
import mirls.grammar.text.Edit;
import mirls.grammar.text.Placed;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;

/** Edits the lists in the YAML of a machine function. */
public final class Sections {
  private Sections() {}

  /** Adds items, each in flow style, to a list that may be missing or in either style. */
  public static Edit append(MirScope scope, String key, List<String> items, String reason) {
    SourceText source = scope.source();
    Span body = scope.entry("body").orElseThrow().span();
    String indent = source.lineBreak() + source.indentationAt(body.start());
    Function<String, String> asLines =
        start -> items.stream().map(item -> start + "- " + item).collect(Collectors.joining());
    Placed<Yaml.Entry> entry = scope.entry(key).orElse(null);
    if (entry == null) {
      return Edit.insert(body.start(), key + ":" + asLines.apply(indent + "  ") + indent, reason);
    }
    List<Yaml> present = entry.node().value().items();
    if (present.isEmpty()) {
      return new Edit(entry.span(), key + ":" + asLines.apply(indent + "  "), reason);
    }
    Span list = entry.span(entry.node().value());
    int end = entry.span(present.get(present.size() - 1)).end();
    if (source.content().charAt(list.start()) == '[') {
      return Edit.insert(end, ", " + String.join(", ", items), reason);
    }
    int firstItem = entry.span(present.get(0)).start();
    return Edit.insert(
        source.lineEnd(source.lineOf(end)),
        asLines.apply(source.lineBreak() + source.indentationAt(firstItem)),
        reason);
  }
}
