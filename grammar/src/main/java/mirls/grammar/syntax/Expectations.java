package mirls.grammar.syntax;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.atn.ATNState;
import org.antlr.v4.runtime.atn.RuleStopState;
import org.antlr.v4.runtime.atn.RuleTransition;
import org.antlr.v4.runtime.atn.Transition;

/**
 * Follows every path of the grammar through tokens that did not parse, to learn how far they make
 * sense and what could come there. The parser itself knows only the path that it took.
 */
final class Expectations {
  /** Enough for several thousand tokens, in a few hundredths of a second. */
  private static final int MOST_STEPS = 300_000;

  private record Call(int rule, int position, boolean alreadyNamed) {}

  private record Step(ATNState state, int position) {}

  private final Parser parser;
  private final Map<String, String> phrases;
  private final List<Token> tokens;
  private final Map<Call, Set<Integer>> endsOfCalls = new HashMap<>();
  private final SortedMap<String, String> expected = new TreeMap<>();
  private int furthest;
  private int steps;

  Expectations(Parser parser, Map<String, String> phrases, int rule, List<Token> tokens) {
    this.parser = parser;
    this.phrases = phrases;
    this.tokens = tokens;
    endsOf(new Call(rule, 0, false));
  }

  /** Whether all paths were followed to their ends; if not, the answers mean nothing. */
  boolean isComplete() {
    return steps < MOST_STEPS;
  }

  /** The index of the first token that no path takes. */
  int furthest() {
    return Math.min(furthest, tokens.size() - 1);
  }

  /** What could stand there: descriptions first, then punctuation. */
  List<String> expected() {
    return List.copyOf(expected.values());
  }

  private Set<Integer> endsOf(Call call) {
    Set<Integer> known = endsOfCalls.get(call);
    if (known != null) {
      return known;
    }
    Set<Integer> ends = new HashSet<>();
    Set<Step> seen = new HashSet<>();
    Deque<Step> open = new ArrayDeque<>();
    open.push(new Step(parser.getATN().ruleToStartState[call.rule], call.position));
    while (!open.isEmpty() && isComplete()) {
      steps++;
      Step step = open.pop();
      if (step.state instanceof RuleStopState) {
        ends.add(step.position);
      } else if (seen.add(step)) {
        boolean named = call.alreadyNamed && step.position == call.position;
        for (Transition transition : step.state.getTransitions()) {
          follow(transition, step.position, named, open);
        }
      }
    }
    endsOfCalls.put(call, ends);
    return ends;
  }

  private void follow(Transition transition, int position, boolean named, Deque<Step> open) {
    if (transition instanceof RuleTransition rule) {
      String phrase = phrases.get(parser.getRuleNames()[rule.ruleIndex]);
      if (phrase != null && !named) {
        expect(position, phrase);
      }
      for (int end : endsOf(new Call(rule.ruleIndex, position, named || phrase != null))) {
        open.push(new Step(rule.followState, end));
      }
    } else if (transition.isEpsilon()) {
      open.push(new Step(transition.target, position));
    } else if (position < tokens.size()) {
      int type = tokens.get(position).getType();
      if (transition.matches(type, Token.MIN_USER_TOKEN_TYPE, parser.getATN().maxTokenType)) {
        reach(position + 1);
        open.push(new Step(transition.target, position + 1));
      } else if (!named && position == furthest && transition.label() != null) {
        transition.label().toList().forEach(wanted -> expect(position, describe(wanted)));
      }
    }
  }

  String describe(int tokenType) {
    String symbol = parser.getVocabulary().getSymbolicName(tokenType);
    String literal = parser.getVocabulary().getLiteralName(tokenType);
    String fallback = literal == null ? "" : literal;
    return symbol == null ? fallback : phrases.getOrDefault(symbol, fallback);
  }

  private void reach(int position) {
    if (position > furthest) {
      furthest = position;
      expected.clear();
    }
  }

  private void expect(int position, String phrase) {
    if (position == furthest && !phrase.isEmpty()) {
      expected.put(phrase.startsWith("'") ? "~" + phrase : phrase, phrase);
    }
  }
}
