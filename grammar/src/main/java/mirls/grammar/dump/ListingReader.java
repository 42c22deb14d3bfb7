package mirls.grammar.dump;

import java.util.ArrayList;
import java.util.List;
import mirls.grammar.mir.MachineFunction;
import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.mir.MachineOperand.Symbol;
import mirls.grammar.mir.MachineStatement;
import mirls.grammar.mir.parse.BodyReader;
import mirls.grammar.text.Change;
import mirls.grammar.text.Layout;
import mirls.grammar.text.Piece;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import mirls.grammar.text.Word;
import mirls.grammar.text.Workers;

/**
 * Reads a listing as a machine function. LLVM printed it, so it has no syntax errors: a line that
 * cannot be read is a broken statement, of which nothing is said.
 */
public final class ListingReader {
  private final String text;
  private final boolean isWhole;
  private final ListingHeader header;

  private ListingReader(SectionText section) {
    this.text = section.text();
    this.isWhole = section.isWhole();
    this.header = new ListingHeader(text);
  }

  /** Its offsets count from the start of the section's code. */
  public static MachineFunction read(String name, SectionText section, Workers workers) {
    ListingReader reader = new ListingReader(section);
    SourceText body = new SourceText(reader.readHeaderAndRespell());
    Layout<MachineStatement> statements =
        new BodyReader(body, Layout.empty(), new Change(0, 0, body.length()), workers)
            .function(name, new Span(0, body.length()))
            .nodes()
            .get(0)
            .body();
    return new MachineFunction(
        body.length(), name, reader.header.properties(), reader.mended(statements));
  }

  private String readHeaderAndRespell() {
    StringBuilder body = new StringBuilder(text);
    boolean inHeader = text.stripLeading().startsWith(ListingLines.HEAD);
    LogLines line =
        new LogLines(text, new Span(0, text.length()), new Margin(text.length(), false));
    while (line.advance()) {
      String own = line.text();
      inHeader &= !own.startsWith("bb.");
      if (inHeader || own.startsWith("#") || ListingLines.isHeader(own)) {
        header.read(line.start(), line.end());
        body.replace(line.start(), line.end(), " ".repeat(own.length()));
      } else {
        String spelt = ListedSpelling.asMir(own);
        if (!spelt.equals(own)) {
          body.replace(line.start(), line.end(), spelt);
        }
      }
    }
    return body.toString();
  }

  /** Instructions whose label is cut off get a block, and a function with a gap a broken line. */
  private Layout<MachineStatement> mended(Layout<MachineStatement> read) {
    boolean lacksBlock =
        read.size() > 0
            && read.offset(0) > 0
            && !(read.piece(0).nodes().get(0) instanceof MachineStatement.BlockHeader);
    boolean hasGap = !isWhole || lacksBlock;
    Layout.Builder<MachineStatement> body =
        new Layout.Builder<>(read.size() + (lacksBlock ? 1 : 0) + (hasGap ? 1 : 0));
    if (lacksBlock) {
      body.add(
          0, empty(new MachineStatement.BlockHeader(0, 0, new Word(0, 0, ""), -1, "", List.of())));
    }
    for (int index = 0; index < read.size(); index++) {
      Piece<MachineStatement> piece = read.piece(index);
      int offset = read.offset(index);
      boolean isAsRead =
          piece.problems().isEmpty() && piece.nodes().stream().noneMatch(ListingReader::hasMask);
      body.add(
          offset,
          isAsRead
              ? piece
              : new Piece<>(
                  piece.length(),
                  piece.nodes().stream().map(it -> withMasks(it, offset)).toList(),
                  List.of(),
                  piece.forms()));
    }
    if (hasGap) {
      // Past the end, so that it hides no statement from a cursor.
      body.add(text.length() + 1, empty(new MachineStatement.Broken(0, 0, List.of())));
    }
    return body.build();
  }

  private static Piece<MachineStatement> empty(MachineStatement statement) {
    return new Piece<>(0, List.of(statement), List.of());
  }

  private static boolean hasMask(MachineStatement statement) {
    return statement instanceof MachineInstruction it
        && it.operands().stream().anyMatch(ListingReader::isMask);
  }

  private static boolean isMask(MachineOperand operand) {
    return operand instanceof Symbol it && it.name().startsWith(ListedSpelling.MASK);
  }

  /** A listed mask has its whole text for a name. */
  private MachineStatement withMasks(MachineStatement statement, int origin) {
    if (!(statement instanceof MachineInstruction it)) {
      return statement;
    }
    List<MachineOperand> operands = new ArrayList<>(it.operands());
    operands.replaceAll(
        operand ->
            isMask(operand)
                ? new Symbol(
                    operand.start(),
                    operand.end(),
                    Symbol.Kind.REGISTER_MASK,
                    text.substring(origin + operand.start(), origin + operand.end()),
                    0)
                : operand);
    return new MachineInstruction(
        it.start(),
        it.end(),
        it.flags(),
        it.opcode(),
        it.opcodeStart(),
        List.copyOf(operands),
        it.annotations(),
        it.memoryOperands());
  }
}
