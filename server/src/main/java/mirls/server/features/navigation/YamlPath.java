package mirls.server.features.navigation;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mirls.grammar.file.ParsedModule;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;

/**
 * The keys that enclose a cursor in a {@code .mir} file, outermost first. They are read from the
 * indentation, since half-typed YAML does not parse.
 */
record YamlPath(boolean isIr, List<String> keys) {
  static final YamlPath IR = new YamlPath(true, List.of());

  private static final Pattern KEY = Pattern.compile("[-{ ]*([\\w-]+):");
  private static final Pattern FLOW = Pattern.compile("(?:([\\w-]+): *)?[\\[{]|[\\]}]");
  private static final Pattern IR_MARKER = Pattern.compile("--- +\\|");

  static YamlPath at(Cursor cursor, ParsedModule module) {
    SourceText source = cursor.source();
    int line = source.lineOf(cursor.offset());
    int depth = Math.min(depth(source, line), cursor.offset() - source.lineStart(line));
    Deque<String> keys = new ArrayDeque<>(openOnLine(source.slice(cursor.before())));
    while (depth > 0 && --line >= source.lineOf(module.range().start())) {
      int start = source.firstNonBlank(line);
      if (start == source.lineEnd(line)
          || ";#".indexOf(source.content().charAt(start)) >= 0
          || depth(source, line) >= depth) {
        continue;
      }
      String text = source.slice(new Span(start, source.lineEnd(line)));
      if (text.startsWith("---") || text.startsWith("...")) {
        return IR_MARKER.matcher(text).lookingAt() ? IR : new YamlPath(false, List.copyOf(keys));
      }
      depth = depth(source, line);
      Matcher key = KEY.matcher(text);
      if (!text.startsWith("- ") && key.lookingAt()) {
        keys.addFirst(key.group(1));
      }
    }
    return new YamlPath(false, List.copyOf(keys));
  }

  /** An item may be indented no further than its list's key. */
  private static int depth(SourceText source, int line) {
    int start = source.firstNonBlank(line);
    return start - source.lineStart(line) + (source.content().startsWith("- ", start) ? 1 : 0);
  }

  private static List<String> openOnLine(String text) {
    Deque<String> open = new ArrayDeque<>();
    for (MatchResult bracket : FLOW.matcher(text).results().toList()) {
      if ("]}".contains(bracket.group())) {
        open.pollLast();
      } else {
        open.addLast(Objects.requireNonNullElse(bracket.group(1), ""));
      }
    }
    return open.stream().filter(key -> !key.isEmpty()).toList();
  }

  boolean isBody() {
    return !keys.isEmpty() && keys.get(0).equals("body");
  }
}
