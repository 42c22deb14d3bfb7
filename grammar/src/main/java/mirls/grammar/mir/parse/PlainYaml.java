package mirls.grammar.mir.parse;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import mirls.grammar.mir.Yaml;
import mirls.grammar.syntax.SharedStrings;
import org.jspecify.annotations.Nullable;

/**
 * Reads the narrow form of YAML that LLVM prints, ten times as fast as SnakeYAML: keys, words,
 * simple quotes, brackets and indented blocks. It gives up at anything else, and SnakeYAML has the
 * last word, so it words no errors and must only never differ from it.
 */
final class PlainYaml {
  private static final int DEEPEST = 8;

  /** YAML itself allows 1,024 characters. */
  private static final int LONGEST_KEY = 100;

  private final String text;
  private int at;

  /** The indentation of the line that {@link #nextLine} went to; -1 at the end. */
  private int indent;

  private PlainYaml(String text) {
    this.text = text;
  }

  /** The entries of a section, or null if it is not of the plain form. */
  static @Nullable List<Yaml.Entry> read(String section) {
    PlainYaml yaml = new PlainYaml(section);
    yaml.skipSpaces();
    yaml.indent = yaml.at;
    Yaml.Mapping root = yaml.blockMapping(0);
    return root != null && yaml.indent < 0 ? root.entries() : null;
  }

  private Yaml.@Nullable Mapping blockMapping(int depth) {
    int start = at;
    int own = indent;
    List<Yaml.Entry> entries = new ArrayList<>();
    while (indent == own) {
      int keyStart = at;
      String key = key();
      Yaml value = key == null ? null : blockValue(own, depth + 1);
      if (key == null || value == null) {
        return null;
      }
      entries.add(new Yaml.Entry(keyStart, key, value));
    }
    int end = entries.get(entries.size() - 1).end();
    return indent < own ? new Yaml.Mapping(start, end, List.copyOf(entries)) : null;
  }

  private @Nullable Yaml blockValue(int parentIndent, int depth) {
    if (!nextLine()) {
      return restOfLine(depth);
    }
    if (indent <= parentIndent || depth > DEEPEST) {
      return null;
    }
    return peek() == '-' ? blockSequence(depth) : blockMapping(depth);
  }

  private @Nullable Yaml blockSequence(int depth) {
    int start = at;
    int own = indent;
    List<Yaml> items = new ArrayList<>();
    while (indent == own) {
      Yaml item = take('-') && take(' ') ? restOfLine(depth + 1) : null;
      if (item == null) {
        return null;
      }
      items.add(item);
    }
    int end = items.get(items.size() - 1).end();
    return indent < own ? new Yaml.Sequence(start, end, List.copyOf(items)) : null;
  }

  private @Nullable Yaml restOfLine(int depth) {
    skipSpaces();
    Yaml value = peek() == '|' ? bar() : flowValue(depth);
    return nextLine() ? value : null;
  }

  /** All that a section holds of a body. */
  private @Nullable Yaml bar() {
    return ++at == text.length() ? new Yaml.Scalar(at - 1, at, "") : null;
  }

  private @Nullable Yaml flowValue(int depth) {
    int start = at;
    if (depth > DEEPEST) {
      return null;
    } else if (take('{')) {
      List<Yaml.Entry> entries = members('}', () -> flowEntry(depth));
      return entries == null ? null : new Yaml.Mapping(start, at, entries);
    } else if (take('[')) {
      List<Yaml> items = members(']', () -> flowValue(depth + 1));
      return items == null ? null : new Yaml.Sequence(start, at, items);
    } else if (take('\'')) {
      while (peek() >= ' ' && peek() <= '~' && peek() != '\'') {
        at++;
      }
      return take('\'')
          ? new Yaml.Scalar(start, at, SharedStrings.of(text, start + 1, at - 1))
          : null;
    }
    return word() ? new Yaml.Scalar(start, at, SharedStrings.of(text, start, at)) : null;
  }

  private Yaml.@Nullable Entry flowEntry(int depth) {
    int start = at;
    String key = key();
    skipSpaces();
    Yaml value = key == null ? null : flowValue(depth + 1);
    return key == null || value == null ? null : new Yaml.Entry(start, key, value);
  }

  private <T> @Nullable List<T> members(char close, Supplier<@Nullable T> read) {
    skipSpaces();
    if (take(close)) {
      return List.of();
    }
    List<T> members = new ArrayList<>();
    do {
      if (nextLine() && indent <= 0) {
        return null;
      }
      T member = read.get();
      if (member == null) {
        return null;
      }
      members.add(member);
      skipSpaces();
    } while (take(','));
    return take(close) ? List.copyOf(members) : null;
  }

  private @Nullable String key() {
    int start = at;
    boolean isKey =
        word() && at - start <= LONGEST_KEY && take(':') && (peek() == ' ' || atLineEnd());
    return isKey ? SharedStrings.of(text, start, at - 1) : null;
  }

  /** Steps over a name or a number, if one is here. */
  private boolean word() {
    int first = peek() == '-' ? ++at : at;
    while (isAlphanumeric(peek()) || (at > first && (peek() == '-' || peek() == '.'))) {
      at++;
    }
    return at > first;
  }

  private static boolean isAlphanumeric(char c) {
    return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || (c >= 'A' && c <= 'Z') || c == '_';
  }

  /** Steps over spaces and, if they end the line, to the next one's content. */
  private boolean nextLine() {
    skipSpaces();
    if (!atLineEnd()) {
      return false;
    }
    take('\r');
    take('\n');
    int lineStart = at;
    skipSpaces();
    indent = at == text.length() ? -1 : at - lineStart;
    return true;
  }

  private boolean atLineEnd() {
    return at == text.length() || peek() == '\n' || text.startsWith("\r\n", at);
  }

  private void skipSpaces() {
    while (peek() == ' ') {
      at++;
    }
  }

  private boolean take(char wanted) {
    boolean here = peek() == wanted;
    at += here ? 1 : 0;
    return here;
  }

  private char peek() {
    return at < text.length() ? text.charAt(at) : 0;
  }
}
