package mirls.grammar.ir.parse;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.FunctionDefinition;
import mirls.grammar.ir.IrModule;
import mirls.grammar.ir.Signature;
import mirls.grammar.ir.Statement;
import mirls.grammar.syntax.Borders;
import mirls.grammar.syntax.PerThread;
import mirls.grammar.syntax.Repeats;
import mirls.grammar.syntax.Reuse;
import mirls.grammar.text.Change;
import mirls.grammar.text.Layout;
import mirls.grammar.text.Piece;
import mirls.grammar.text.Span;
import mirls.grammar.text.Workers;

/** Reads a range of text as a module, scanning and parsing only what a change touched. */
public final class IrReader {
  private final String text;
  private final Workers workers;
  private final Reuse<Entity> entities;
  private final Reuse<Statement> statements;
  private final PerThread<IrPieces> pieces;
  private final Repeats<Piece<Statement>> repeatedStatements;

  private IrReader(String text, Layout<Entity> old, Change change, Workers workers) {
    this.text = text;
    this.workers = workers;
    this.entities = Reuse.of(old, change);
    this.statements =
        Reuse.within(
            old,
            change,
            entity -> entity instanceof FunctionDefinition it ? it.body() : Layout.empty());
    this.pieces = new PerThread<>(() -> new IrPieces(text));
    this.repeatedStatements = new Repeats<>(text, span -> pieces.get().statements(span));
  }

  /** A whole text, of which there is no earlier version. */
  public static IrModule read(String text, Workers workers) {
    return read(
        text, new Span(0, text.length()), IrModule.EMPTY, new Change(0, 0, text.length()), workers);
  }

  /** The change leads from the text of the previous module to this one. */
  public static IrModule read(
      String text, Span range, IrModule previous, Change change, Workers workers) {
    return previous.with(new IrReader(text, previous.entities(), change, workers).read(range));
  }

  private Layout<Entity> read(Span range) {
    BorderScanner scanner = new BorderScanner(text, range.end(), statements);
    Borders<Entity> borders = new Borders<>(entities, BorderScanner.SIGHT);
    List<EntityBorders> scanned = new ArrayList<>();
    for (int next = scanner.skipTrivia(range.start()); next < range.end(); ) {
      workers.checkCancelled();
      EntityBorders entity = scanner.entityAt(borders.skipSettled(next, range.end()));
      scanned.add(entity);
      borders.add(entity.span());
      next = scanner.skipTrivia(entity.span().end());
    }
    return borders.layOut(0, workers.map(scanned, this::parse));
  }

  private Piece<Entity> parse(EntityBorders entity) {
    Span header = entity.header();
    Piece<Entity> known = entities.find(entity.span()).orElse(null);
    if (header == null) {
      return known != null && function(known).isEmpty()
          ? known
          : pieces.get().entities(entity.span());
    }
    Layout<Statement> body =
        entity.statements().layOut(header.start(), workers, repeatedStatements::at);
    Signature earlier =
        entities
            .startingLike(header)
            .flatMap(IrReader::function)
            .map(FunctionDefinition::signature)
            .orElse(null);
    Piece<Entity> parsed = pieces.get().function(entity, header, body, earlier);
    // Cached findings belong to a piece, so keep the old one if nothing came out differently.
    return known != null && known.equals(parsed) ? known : parsed;
  }

  private static Optional<FunctionDefinition> function(Piece<Entity> piece) {
    return piece.nodes().get(0) instanceof FunctionDefinition it
        ? Optional.of(it)
        : Optional.empty();
  }
}
