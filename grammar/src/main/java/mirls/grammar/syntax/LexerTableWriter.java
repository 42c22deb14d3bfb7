package mirls.grammar.syntax;

import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import mirls.grammar.antlr.IrLexer;
import mirls.grammar.antlr.MirLexer;
import org.antlr.v4.runtime.CharStream;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.Lexer;
import org.antlr.v4.runtime.atn.LexerATNSimulator;
import org.antlr.v4.runtime.atn.PredictionContextCache;
import org.antlr.v4.runtime.dfa.DFA;
import org.antlr.v4.runtime.dfa.DFAState;

/**
 * Run by the build: takes ANTLR's lexer through every state that it can reach, and saves them as a
 * {@link LexerTable}. The grammars may use no modes, no predicates and no command but {@code skip}.
 */
public final class LexerTableWriter extends LexerATNSimulator {
  private final CharStream noInput = CharStreams.fromString(" ");
  private final List<DFAState> states = new ArrayList<>(List.of(ERROR));
  private final IdentityHashMap<DFAState, Integer> numbers = new IdentityHashMap<>();

  private LexerTableWriter(Lexer lexer) {
    super(
        lexer,
        lexer.getATN(),
        new DFA[] {new DFA(lexer.getATN().modeToStartState.get(0))},
        new PredictionContextCache());
    numbers.put(ERROR, LexerTable.NONE);
    number(addDFAState(computeStartState(noInput, atn.modeToStartState.get(0))));
  }

  /** Takes the folder that holds this class. */
  public static void main(String[] arguments) throws IOException {
    Path folder = Path.of(arguments[0]);
    new LexerTableWriter(new IrLexer(null)).write(folder.resolve(LexerTable.fileName("Ir")));
    new LexerTableWriter(new MirLexer(null)).write(folder.resolve(LexerTable.fileName("Mir")));
  }

  private void write(Path file) throws IOException {
    List<List<Integer>> bySymbol = explore();
    // Characters that every state treats alike share a column.
    List<List<Integer>> columns = bySymbol.stream().distinct().toList();
    int width = 1 + columns.size();
    if (states.size() * width > Character.MAX_VALUE || atn.maxTokenType >= LexerTable.SKIPPED) {
      throw new IllegalStateException(file + " needs wider entries than LexerTable has");
    }
    try (DataOutputStream out =
        new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
      out.writeChar(width);
      for (List<Integer> column : bySymbol) {
        out.writeChar(1 + columns.indexOf(column));
      }
      for (int state = 0; state < states.size(); state++) {
        out.writeChar(type(states.get(state)));
        for (List<Integer> column : columns) {
          out.writeChar(column.get(state) * width);
        }
      }
    }
  }

  /** For each symbol, the state that it leads to from each state. */
  private List<List<Integer>> explore() {
    char[] examples = new char[LexerTable.SYMBOLS];
    for (char c = 0; c < Character.MAX_VALUE; c++) {
      examples[LexerTable.symbol(c)] = c;
    }
    List<List<Integer>> bySymbol = new ArrayList<>();
    for (int symbol = 0; symbol < examples.length; symbol++) {
      bySymbol.add(new ArrayList<>(List.of(LexerTable.NONE)));
    }
    for (int state = 1; state < states.size(); state++) {
      for (int symbol = 0; symbol < examples.length; symbol++) {
        DFAState next = computeTargetState(noInput, states.get(state), examples[symbol]);
        bySymbol.get(symbol).add(number(next));
      }
    }
    return bySymbol;
  }

  private int number(DFAState state) {
    if (numbers.putIfAbsent(state, states.size()) == null) {
      states.add(state);
    }
    return Objects.requireNonNull(numbers.get(state));
  }

  private static int type(DFAState state) {
    if (!state.isAcceptState) {
      return LexerTable.NONE;
    }
    return state.lexerActionExecutor == null ? state.prediction : LexerTable.SKIPPED;
  }
}
