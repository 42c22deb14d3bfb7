package mirls.grammar.mir.parse;

import mirls.grammar.syntax.FormLog;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import mirls.grammar.antlr.MirLexer;
import mirls.grammar.antlr.MirParser;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.mir.MachineStatement;
import mirls.grammar.syntax.PieceParser;
import mirls.grammar.syntax.Tokens;
import mirls.grammar.text.Piece;
import mirls.grammar.text.Span;
import mirls.grammar.text.Word;
import org.antlr.v4.runtime.Token;

/** Parses single lines of a body, and the operands that YAML values hold. */
public final class MirPieces {
  private static final Set<Integer> NAMES =
      Set.of(MirLexer.VIRTUAL, MirLexer.PHYSICAL, MirLexer.BLOCK, MirLexer.BLOCK_LABEL);

  private final PieceParser<MirParser> parser;
  private final OperandLowering operands;

  /** For many lines of one text, on one thread. */
  MirPieces(String text) {
    parser = new PieceParser<>(MirDialect.INSTANCE, text);
    operands = new OperandLowering(new Complaints(parser.problems(), parser.forms()), parser.sharedParts());
  }

  /** The statements of the line at a span of a text. */
  public static Piece<MachineStatement> line(String text, Span span) {
    return new MirPieces(text).line(span);
  }

  Piece<MachineStatement> line(Span span) {
    List<MachineStatement> nodes =
        parser
            .parse(span, MirDialect.LINE)
            .map(tree -> LineLowering.lower(tree, operands))
            .orElseGet(() -> salvage(span.length()));
    return parser.piece(span.length(), nodes);
  }

  /** The operand that a whole string is, such as {@code $rdi} or {@code %bb.1}. */
  public static Piece<MachineOperand> operand(String text) {
    return new MirPieces(text).operand(new Span(0, text.length()));
  }

  private Piece<MachineOperand> operand(Span span) {
    List<MachineOperand> nodes =
        parser
            .parse(span, MirDialect.REFERENCE)
            .map(tree -> List.of(operands.operand(tree.operand())))
            .orElse(List.of());
    return parser.piece(span.length(), nodes);
  }

  /** A broken header still starts its block, and a broken instruction still opens its bundle. */
  private List<MachineStatement> salvage(int length) {
    List<Token> tokens = parser.tokens();
    Token first = tokens.get(0);
    if (first.getType() == MirLexer.BLOCK_LABEL) {
      OperandLowering quiet =
          new OperandLowering(new Complaints(new ArrayList<>(), new FormLog()), parser.sharedParts());
      MachineOperand.Slot block = quiet.slot(first, length, MachineOperand.Slot.Kind.BLOCK, 0);
      return List.of(
          new MachineStatement.BlockHeader(
              0, length, Tokens.word(first), block.number(), block.name(), List.of()));
    }
    List<Word> names =
        tokens.stream().filter(it -> NAMES.contains(it.getType())).map(Tokens::word).toList();
    MachineStatement broken = new MachineStatement.Broken(0, length, names);
    Token last = tokens.get(Math.max(0, tokens.size() - 2));
    return last.getType() == MirLexer.OPEN_BRACE
        ? List.of(
            broken, new MachineStatement.BundleBrace(Tokens.start(last), Tokens.end(last), true))
        : List.of(broken);
  }
}
