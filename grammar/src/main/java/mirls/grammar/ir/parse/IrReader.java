package mirls.grammar.ir.parse;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.FunctionDefinition;
import mirls.grammar.ir.IrModule;
import mirls.grammar.ir.Statement;
import mirls.grammar.syntax.Reuse;
import mirls.grammar.text.Change;
import mirls.grammar.text.Layout;
import mirls.grammar.text.Piece;
import mirls.grammar.text.Span;
import mirls.grammar.text.Workers;
import org.jspecify.annotations.Nullable;

/** Reads a range of text as a module, parsing only what a change touched. */
public final class IrReader {
  private final String text;
  private final Span range;
  private final Workers workers;
  private final Layout<Entity> old;
  private final Change change;
  private final Reuse<Entity> entities;
  private final Reuse<Statement> statements;

  private IrReader(String text, Span range, IrModule previous, Change change, Workers workers) {
    this.text = text;
    this.range = range;
    this.workers = workers;
    this.old = previous.entities();
    this.change = change;
    this.entities = Reuse.of(old, change);
    this.statements =
        Reuse.within(
            old,
            change,
            entity -> entity instanceof FunctionDefinition it ? it.body() : Layout.empty());
  }

  /** The change leads from the text of the previous module to this one. */
  public static IrModule read(
      String text, Span range, IrModule previous, Change change, Workers workers) {
    return new IrReader(text, range, previous, change, workers).read();
  }

  private IrModule read() {
    BorderScanner scanner = new BorderScanner(text, range.end());
    List<Span> spans = new ArrayList<>();
    List<Supplier<Piece<Entity>>> jobs = new ArrayList<>();
    for (int next = scanner.skipTrivia(range.start()); next < range.end(); ) {
      workers.checkCancelled();
      Piece<Entity> settled = settledAt(next);
      if (settled != null) {
        spans.add(new Span(next, next + settled.length()));
        jobs.add(() -> settled);
      } else {
        Unit unit = scanner.unitAt(next);
        spans.add(unit.span());
        jobs.add(() -> parse(unit));
      }
      next = scanner.skipTrivia(spans.get(spans.size() - 1).end());
    }
    return new IrModule(new Layout<>(0, spans, workers.map(jobs, Supplier::get)));
  }

  /**
   * The old piece here, if it need not even be scanned. Where a sound piece ends depends on nothing
   * past the piece after it; a faulty one may have looked further, for a closing quote.
   */
  private @Nullable Piece<Entity> settledAt(int start) {
    int oldStart = change.oldStartOf(start, start + 1);
    int index = old.indexAt(oldStart);
    if (index < 0 || index + 1 >= old.size() || old.offset(index) != oldStart) {
      return null;
    }
    int reach = start + old.offset(index + 1) + old.piece(index + 1).length() - oldStart + 1;
    boolean untouched = reach <= range.end() && change.oldStartOf(start, reach) >= 0;
    boolean sound =
        old.piece(index).problems().isEmpty() && old.piece(index + 1).problems().isEmpty();
    return untouched && sound ? old.piece(index) : null;
  }

  private Piece<Entity> parse(Unit unit) {
    Span header = unit.header();
    Piece<Entity> known = entities.find(unit.span()).orElse(null);
    if (header == null) {
      boolean sameKind =
          known != null && known.nodes().stream().noneMatch(FunctionDefinition.class::isInstance);
      return known != null && sameKind ? known : IrPieces.entities(text, unit.span());
    }
    Layout<Statement> body =
        statements.layOut(
            header.start(), unit.statements(), workers, span -> IrPieces.statements(text, span));
    Piece<Entity> parsed = IrPieces.function(text, unit, header, body);
    // Cached findings belong to a piece, so keep the old one if nothing came out differently.
    return known != null && known.equals(parsed) ? known : parsed;
  }
}
