package mirls.passes.describe;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import mirls.grammar.file.Language;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import mirls.grammar.text.Token;
import mirls.passes.describe.Description.Code;
import mirls.passes.describe.Description.Part;
import mirls.passes.scope.Scope;

/**
 * Shows what a number such as {@code #0} or {@code !12} stands for, within a size that a hover can
 * hold.
 */
final class Expansion {
  private static final int MOST_NODES = 8;
  private static final int LONGEST_NODE = 240;
  private static final int LONGEST_GROUP = 1200;

  private Expansion() {}

  static List<Part> ofGroup(Scope scope, String name) {
    return definition(scope, name, LONGEST_GROUP).<Part>map(it -> new Code(it.text)).stream()
        .toList();
  }

  /** A node and those that it names, the nearest first and each once. */
  static List<Part> ofNode(Scope scope, String name) {
    List<String> lines = new ArrayList<>();
    Set<String> seen = new HashSet<>(List.of(name));
    Deque<String> waiting = new ArrayDeque<>(seen);
    while (!waiting.isEmpty() && lines.size() < MOST_NODES) {
      definition(scope, waiting.remove(), LONGEST_NODE)
          .ifPresent(
              shown -> {
                lines.add(shown.text);
                shown.references.stream().filter(seen::add).forEach(waiting::add);
              });
    }
    if (!waiting.isEmpty()) {
      lines.add("...");
    }
    return lines.isEmpty() ? List.of() : List.of(new Code(String.join("\n", lines)));
  }

  private record Shown(String text, List<String> references) {}

  /** On one line, without its comments. */
  private static Optional<Shown> definition(Scope scope, String name, int longest) {
    return scope.placeOf(name).map(entity -> shown(scope.source(), entity.span(), longest));
  }

  private static Shown shown(SourceText source, Span whole, int longest) {
    boolean isCut = whole.length() > longest;
    Span span = isCut ? new Span(whole.start(), whole.start() + longest) : whole;
    List<Token> tokens = Language.IR.tokens(source.content(), span);
    StringBuilder text = new StringBuilder();
    List<String> references = new ArrayList<>();
    int end = span.start();
    for (Token token : tokens) {
      // What is cut off a name or a number would change its meaning.
      if (isCut && token.end() == span.end() && token.kind() != Token.Kind.STRING) {
        break;
      }
      text.append(token.start() > end ? " " : "").append(token.text());
      end = token.end();
      MetadataWords.reference(token).ifPresent(references::add);
    }
    return new Shown(text + (isCut ? " ..." : ""), references);
  }
}
