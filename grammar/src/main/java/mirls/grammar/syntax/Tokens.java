package mirls.grammar.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import mirls.grammar.text.Span;
import mirls.grammar.text.Word;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;

/** Spans and words of tokens and trees, counted from the start of the piece. */
public final class Tokens {
  private Tokens() {}

  public static int start(Token token) {
    return token.getStartIndex();
  }

  public static int start(ParserRuleContext tree) {
    return tree.start.getStartIndex();
  }

  public static int end(Token token) {
    return token.getStopIndex() + 1;
  }

  public static int end(ParserRuleContext tree) {
    return tree.stop.getStopIndex() + 1;
  }

  public static Span span(Token token) {
    return new Span(start(token), end(token));
  }

  public static Span span(ParserRuleContext tree) {
    return new Span(start(tree), end(tree));
  }

  public static Word word(Token token) {
    return new Word(start(token), end(token), token.getText());
  }

  /** The source of a tree, blanks included. */
  public static String source(ParserRuleContext tree) {
    return ((PieceLexer.Slot) tree.start).slice(start(tree), end(tree));
  }

  /** Lowers each tree of a list, into a list that wastes no room. */
  public static <T, R> List<R> map(List<T> trees, Function<T, R> lower) {
    return switch (trees.size()) {
      case 0 -> List.of();
      case 1 -> List.of(lower.apply(trees.get(0)));
      case 2 -> List.of(lower.apply(trees.get(0)), lower.apply(trees.get(1)));
      default -> {
        List<R> lowered = new ArrayList<>(trees.size());
        for (T tree : trees) {
          lowered.add(lower.apply(tree));
        }
        yield List.copyOf(lowered);
      }
    };
  }
}
