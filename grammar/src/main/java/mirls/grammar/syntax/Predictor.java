package mirls.grammar.syntax;

import mirls.grammar.text.Limits;
import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.atn.ParserATNSimulator;
import org.antlr.v4.runtime.atn.PredictionMode;
import org.antlr.v4.runtime.dfa.DFA;
import org.antlr.v4.runtime.dfa.DFAState;

/** ANTLR's SLL prediction, with bounds on how far it looks ahead and on what it remembers. */
final class Predictor extends ParserATNSimulator {
  /** Real files need a few hundred for one decision; nested types could make ever more. */
  private static final int MOST_STATES = 2000;

  private static final int LOOKS_PER_TOKEN = 8;
  private static final int SPARE_LOOKS = 4 * Limits.NESTING * Limits.NESTING;

  /** Ends a parse whose decisions read the same tokens over and over, as for {@code i8()()()}. */
  static final class Exhausted extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  private int looksLeft;

  Predictor(Parser parser) {
    // ANTLR's shared cache of call stacks would only ever grow.
    super(parser, parser.getATN(), parser.getInterpreter().decisionToDFA, null);
    setPredictionMode(PredictionMode.SLL);
  }

  void startPiece(int tokens) {
    looksLeft = SPARE_LOOKS + LOOKS_PER_TOKEN * tokens;
  }

  @Override
  protected DFAState getExistingTargetState(DFAState state, int token) {
    if (--looksLeft < 0) {
      throw new Exhausted();
    }
    return super.getExistingTargetState(state, token);
  }

  @Override
  protected DFAState computeTargetState(DFA decision, DFAState state, int token) {
    if (decision.states.size() > MOST_STATES) {
      decisionToDFA[decision.decision] = new DFA(decision.atnStartState, decision.decision);
    }
    return super.computeTargetState(decision, state, token);
  }
}
