package mirls.grammar.lit;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import org.jspecify.annotations.Nullable;

/** The {@code RUN:}, {@code DEFINE:} and {@code REDEFINE:} lines of a file, as lit reads them. */
public final class Script {
  private static final String RUN = "RUN:";
  private static final String DEFINE = "DEFINE:";
  private static final String REDEFINE = "REDEFINE:";
  private static final Pattern DEFINITION =
      Pattern.compile("\\s*+(" + Substitutions.NAME + ")\\s*+=\\s*+(.*)", Pattern.DOTALL);

  /** A line, and those that continue it. */
  private record Entry(Span keyword, String kind, Traced text) {}

  private final SourceText source;
  private final Substitutions substitutions = new Substitutions();
  private final List<RunLine> lines = new ArrayList<>();
  private final List<Diagnostic> problems = new ArrayList<>();
  private @Nullable Entry open;
  private int end;

  private Script(SourceText source) {
    this.source = source;
  }

  public static Script of(SourceText source) {
    Script script = new Script(source);
    int limit = source.find(RUN, 0) < 0 ? 0 : endMark(source);
    for (int at = script.next(0); at >= 0 && at < limit; at = script.next(script.end)) {
      script.read(at);
    }
    script.breakOff();
    return script;
  }

  public List<RunLine> runLines() {
    return List.copyOf(lines);
  }

  /** What lit refuses to run. */
  public List<Diagnostic> problems() {
    return List.copyOf(problems);
  }

  /** lit reads no further than a line that ends in {@code END.}. */
  private static int endMark(SourceText source) {
    String mark = "END.";
    for (int at = source.find(mark, 0); at >= 0; at = source.find(mark, at + 1)) {
      Span line = source.line(source.lineOf(at));
      if (source.slice(new Span(at + mark.length(), line.end())).isBlank()
          && !source.slice(line).contains(RUN)) {
        return at;
      }
    }
    return source.length();
  }

  private int next(int from) {
    int run = source.find(RUN, from);
    int define = source.find(DEFINE, from);
    if (define < 0 || (run >= 0 && run < define)) {
      return run;
    }
    return source.content().startsWith(REDEFINE, define - 2) ? define - 2 : define;
  }

  private void read(int at) {
    String text = source.content();
    String kind = text.substring(at, text.indexOf(':', at) + 1);
    if (open != null && !open.kind.equals(kind)) {
      breakOff();
    }
    Entry entry =
        open == null ? new Entry(new Span(at, at + kind.length()), kind, new Traced()) : open;
    end = source.lineEnd(source.lineOf(at));
    int start = at + kind.length();
    String rest = text.substring(start, end).stripTrailing();
    boolean continues = rest.endsWith("\\");
    entry.text.append(text, new Span(start, start + rest.length() - (continues ? 1 : 0)));
    open = continues ? entry : null;
    if (continues) {
      entry.text.append(' ', end);
    } else {
      finish(entry);
    }
  }

  private void breakOff() {
    if (open != null) {
      refuse(open.keyword, "this ends in '\\', but no " + open.kind + " line goes on with it");
      finish(open);
      open = null;
    }
  }

  private void finish(Entry entry) {
    if (entry.kind.equals(RUN)) {
      Span span = new Span(entry.keyword.start(), end);
      lines.add(new RunLine(span, ShellWords.of(substitutions.expand(entry.text))));
      return;
    }
    Matcher definition = DEFINITION.matcher(entry.text.text());
    if (!definition.matches()) {
      refuse(entry.keyword, "expected '%{name} = value' after " + entry.kind);
      return;
    }
    String name = definition.group(1);
    Span place = entry.text.origin(definition.start(1), definition.end(1));
    if (entry.kind.equals(DEFINE) && substitutions.has(name)) {
      refuse(place, name + " is defined already; REDEFINE: changes it");
    }
    Traced value = new Traced();
    value.append(entry.text, definition.start(2), definition.end(2));
    substitutions.define(name, value);
  }

  private void refuse(Span span, String reason) {
    problems.add(Diagnostic.warning(span, Code.LIT_SCRIPT, reason));
  }
}
