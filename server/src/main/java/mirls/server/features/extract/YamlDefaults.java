package mirls.server.features.extract;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import mirls.grammar.mir.Yaml;
import mirls.grammar.text.Edit;
import mirls.grammar.text.Placed;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import mirls.passes.flow.MachineSite;
import mirls.passes.flow.MirFlow;
import mirls.passes.scope.MirScope;

/**
 * Drops the YAML that says what LLVM takes for granted.
 *
 * <pre>
 * before: - { id: 0, name: '', type: default, offset: 0, size: 4 }
 * after:  - { id: 0, size: 4 }
 * </pre>
 */
record YamlDefaults(MirScope scope, SourceText source) {
  private static final Set<String> USUAL = Set.of("", "false", "0", "default");

  /** The defaults of {@code machineFunctionInfo} are each target's own. */
  private static final Set<String> TIDIED =
      Set.of("registers", "liveins", "frameInfo", "fixedStack", "stack", "constants");

  private static final Map<String, Set<String>> OTHER_DEFAULTS =
      Map.of(
          "id", Set.of(),
          "local-offset", Set.of(),
          "value", Set.of(),
          "callee-saved-restored", Set.of("true"),
          "maxCallFrameSize", Set.of("4294967295"),
          "maxAlignment", Set.of("0", "1"));

  /** The document of a function, without its markers and with a final line feed. */
  static String dropFrom(MirScope scope) {
    return new YamlDefaults(scope, scope.source()).document();
  }

  private String document() {
    Span all = scope.placed().span();
    List<Edit> edits = new ArrayList<>();
    for (Placed<Yaml.Entry> entry :
        scope.function().properties().all(all.start(), Yaml.Entry.class)) {
      String key = entry.node().key();
      String tidied =
          TIDIED.contains(key)
              ? block(entry.with(entry.node().value()), source.indentationAt(entry.span().start()))
              : "";
      Span lines = linesOf(entry).shift(-all.start());
      if (isIdle(key, entry.node().value()) || (TIDIED.contains(key) && tidied.isEmpty())) {
        edits.add(Edit.delete(lines, ""));
      } else if (hasDefaults(entry.node().value()) && !tidied.isEmpty()) {
        edits.add(
            new Edit(lines, source.indentationAt(entry.span().start()) + key + ":\n" + tidied, ""));
      }
    }
    boolean isApart =
        edits.stream().allMatch(it -> it.span().start() >= 0 && it.span().end() <= all.length());
    String text =
        isApart && isBlockStyle() ? Edit.apply(source.slice(all), edits) : source.slice(all);
    return text.replaceFirst("^(---|\\.\\.\\.)[ \\t]*", "")
            .replace("\r\n", "\n")
            .replaceFirst("^\\s*\\n", "")
            .stripTrailing()
        + "\n";
  }

  /** Whether each key starts a line. */
  private boolean isBlockStyle() {
    return scope.function().properties().all(scope.placed().origin(), Yaml.Entry.class).stream()
        .allMatch(
            it -> source.firstNonBlank(source.lineOf(it.span().start())) == it.span().start());
  }

  private Span linesOf(Placed<Yaml.Entry> entry) {
    Span span = entry.span();
    int last = source.lineOf(Math.max(span.start(), span.end() - 1));
    return new Span(source.lineStart(source.lineOf(span.start())), source.lineStart(last + 1));
  }

  /** LLVM works out three properties where they are not given, and to deny one may matter. */
  private boolean isIdle(String key, Yaml value) {
    MirFlow flow = MirFlow.of(scope);
    return switch (key) {
      case "name", "body", "calleeSavedRegisters" -> false;
      case "isSSA" -> scope.is(key);
      case "noPhis" -> scope.is(key) || flow.sites().stream().anyMatch(MachineSite::isPhi);
      case "noVRegs" -> scope.is(key) || !flow.virtualRegisters().isEmpty();
      case "alignment" -> value.text().equals("1");
      default -> isDefault(key, value);
    };
  }

  private static boolean isDefault(String key, Yaml value) {
    if (value instanceof Yaml.Scalar scalar) {
      return key.equals("name")
          ? scalar.text().isEmpty()
          : OTHER_DEFAULTS.getOrDefault(key, USUAL).contains(scalar.text());
    }
    return value.items().isEmpty() && entriesOf(value).isEmpty();
  }

  private static boolean hasDefaults(Yaml value) {
    return value.items().stream().anyMatch(YamlDefaults::hasDefaults)
        || entriesOf(value).stream().anyMatch(it -> isDefault(it.key(), it.value()));
  }

  private static List<Yaml.Entry> entriesOf(Yaml value) {
    return value instanceof Yaml.Mapping mapping ? mapping.entries() : List.of();
  }

  /** One line for each item or entry that is left. */
  private String block(Placed<Yaml> value, String indentation) {
    List<String> lines = new ArrayList<>(entries(value));
    value.node().items().forEach(item -> lines.add("- " + flow(value.with(item))));
    return lines.stream()
        .map(line -> indentation + "  " + line + "\n")
        .collect(Collectors.joining());
  }

  private List<String> entries(Placed<Yaml> value) {
    return entriesOf(value.node()).stream()
        .filter(it -> !isDefault(it.key(), it.value()))
        .map(it -> it.key() + ": " + flow(value.with(it.value())))
        .toList();
  }

  private String flow(Placed<Yaml> value) {
    if (value.node() instanceof Yaml.Scalar scalar) {
      return scalar(scalar.text());
    } else if (value.node() instanceof Yaml.Mapping) {
      return "{ " + String.join(", ", entries(value)) + " }";
    }
    return value.node().items().stream()
        .map(it -> flow(value.with(it)))
        .collect(Collectors.joining(", ", "[ ", " ]"));
  }

  /** In quotes where YAML needs them. Only double quotes can hold a control character. */
  static String scalar(String text) {
    if (text.matches("-?\\w[\\w.-]*")) {
      return text;
    }
    if (text.chars().allMatch(c -> c >= ' ')) {
      return "'" + text.replace("'", "''") + "'";
    }
    return text.chars()
        .mapToObj(
            c -> c < ' ' || c == '"' || c == '\\' ? "\\x%02x".formatted(c) : Character.toString(c))
        .collect(Collectors.joining("", "\"", "\""));
  }
}
