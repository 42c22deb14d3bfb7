package mirls.grammar.mir.parse;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mirls.grammar.mir.Yaml;
import mirls.grammar.syntax.SharedStrings;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Limits;
import mirls.grammar.text.Node;
import mirls.grammar.text.Piece;
import mirls.grammar.text.Span;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;

/** Parses one top-level key of a function with its value, so that a mistake costs only that key. */
final class YamlSection {

  private static final int SAMPLE = 1 << 16;

  /** LLVM minds a tab only where it looks for more of a value without quotes or brackets. */
  private static final Pattern TAB_AFTER_PLAIN_VALUE =
      Pattern.compile("(?m)^[^#\\n]*\\w[ \\t]*+\\R\\t[ \\t]*+([^#\\s].*)");

  /** Ends the reading of a section at a problem that is not SnakeYAML's. */
  private static final class Refusal extends Exception {
    private static final long serialVersionUID = 1;
    private final transient Diagnostic problem;

    Refusal(Diagnostic problem) {
      this.problem = problem;
    }
  }

  private final String text;
  private final ParserImpl events;

  // SnakeYAML counts code points. Its marks mostly ascend, so each is converted from the last.
  private int lastCodePoint;
  private int lastOffset;

  private YamlSection(String text) {
    this.text = text;
    // SnakeYAML fails on a surrogate pair at the end of its buffer, so that holds the whole text.
    LoadSettings settings =
        LoadSettings.builder()
            .setCodePointLimit(Limits.FILE_SIZE)
            .setBufferSize(text.length() + 1)
            .build();
    // LLVM takes a tab wherever a space may separate two tokens.
    this.events = new ParserImpl(settings, new StreamReader(settings, text.replace('\t', ' ')));
  }

  static Piece<Yaml.Entry> parse(String text) {
    if (text.length() <= Limits.YAML_SECTION) {
      return parseWhole(text);
    }
    // Nesting is the better explanation, if it is what makes the section so large.
    Diagnostic limit =
        parseWhole(text.substring(0, SAMPLE)).problems().stream()
            .filter(problem -> problem.code() == Code.LIMIT_NESTING)
            .findFirst()
            .orElse(Limits.yamlTooLarge(new Span(0, 1)));
    return new Piece<>(text.length(), List.of(), List.of(limit));
  }

  private static Piece<Yaml.Entry> parseWhole(String text) {
    Matcher tab = TAB_AFTER_PLAIN_VALUE.matcher(text);
    if (text.indexOf('\t') >= 0 && tab.find()) {
      Diagnostic indented =
          Diagnostic.error(
              new Span(tab.start(1), tab.end(1)),
              Code.SYNTAX_INDENTATION,
              "this line is indented with a tab, but YAML counts only spaces");
      return new Piece<>(text.length(), List.of(), List.of(indented));
    }
    YamlSection section = new YamlSection(text);
    Diagnostic problem;
    try {
      return new Piece<>(text.length(), section.entries(), List.of());
    } catch (Refusal refusal) {
      problem = refusal.problem;
    } catch (MarkedYamlEngineException malformed) {
      problem = section.explain(malformed);
    } catch (YamlEngineException unreadable) {
      problem = error(section.lineAt(0), "this is not YAML: " + unreadable.getMessage());
    }
    return new Piece<>(text.length(), List.of(), List.of(problem));
  }

  private List<Yaml.Entry> entries() throws Refusal {
    events.next();
    if (events.next().getEventId() == Event.ID.StreamEnd) {
      return List.of();
    }
    Yaml root = value(0);
    if (!(root instanceof Yaml.Mapping mapping)) {
      throw new Refusal(
          error(lineAt(root.start()), "expected a function's key, such as 'name:' or 'body:'"));
    }
    events.next();
    events.next();
    return mapping.entries();
  }

  private Yaml value(int depth) throws Refusal {
    Event event = events.next();
    int start = offset(event.getStartMark());
    if (event instanceof ScalarEvent scalar) {
      String value = scalar.getValue();
      return new Yaml.Scalar(
          start, offset(event.getEndMark()), SharedStrings.of(value, 0, value.length()));
    }
    if (event instanceof AliasEvent) {
      throw new Refusal(
          error(new Span(start, offset(event.getEndMark())), "LLVM does not read YAML aliases"));
    }
    if (depth >= Limits.NESTING) {
      throw new Refusal(Limits.nestedTooDeeply(new Span(start, start + 1)));
    }
    return event.getEventId() == Event.ID.SequenceStart
        ? sequence(start, depth)
        : mapping(start, depth);
  }

  private Yaml sequence(int start, int depth) throws Refusal {
    List<Yaml> items = new ArrayList<>();
    while (!events.checkEvent(Event.ID.SequenceEnd)) {
      items.add(value(depth + 1));
    }
    return new Yaml.Sequence(start, close(start, items), List.copyOf(items));
  }

  private Yaml mapping(int start, int depth) throws Refusal {
    List<Yaml.Entry> entries = new ArrayList<>();
    while (!events.checkEvent(Event.ID.MappingEnd)) {
      Yaml key = value(depth + 1);
      entries.add(new Yaml.Entry(key.start(), key.text(), value(depth + 1)));
    }
    return new Yaml.Mapping(start, close(start, entries), List.copyOf(entries));
  }

  /** A collection in brackets ends with its bracket, any other with its last member. */
  private int close(int start, List<? extends Node> members) {
    Event end = events.next();
    boolean bracketed = start < text.length() && "[{".indexOf(text.charAt(start)) >= 0;
    return bracketed || members.isEmpty()
        ? offset(end.getEndMark())
        : members.get(members.size() - 1).end();
  }

  private int offset(Optional<Mark> mark) {
    int codePoint = mark.map(Mark::getIndex).orElse(0);
    lastOffset = text.offsetByCodePoints(lastOffset, codePoint - lastCodePoint);
    lastCodePoint = codePoint;
    return lastOffset;
  }

  private Diagnostic explain(MarkedYamlEngineException malformed) {
    int at = offset(malformed.getProblemMark());
    if (at >= text.length() && malformed.getContextMark().isPresent()) {
      at = offset(malformed.getContextMark());
    }
    String problem =
        String.valueOf(malformed.getProblem())
            .replace("<stream end>", "the end of this section")
            .replace(
                "expected <block end>, but found",
                "expected a key at the same indentation, but found")
            .replaceAll("'?<(block )?([a-z ]+?)( start)?>'?", "a $2")
            .replaceAll(
                "found character '(.).*cannot start any token.*",
                "a value that starts with '$1' needs quotes");
    return error(lineAt(Math.min(at, text.length() - 1)), "in YAML: " + problem);
  }

  /** From an offset to the end of its line. */
  private Span lineAt(int start) {
    return new Span(start, start + text.substring(start).lines().findFirst().orElse("").length());
  }

  private static Diagnostic error(Span span, String message) {
    return Diagnostic.error(span, Code.SYNTAX_YAML, message);
  }
}
