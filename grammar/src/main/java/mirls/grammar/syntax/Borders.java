package mirls.grammar.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import mirls.grammar.text.Layout;
import mirls.grammar.text.Node;
import mirls.grammar.text.Piece;
import mirls.grammar.text.Span;
import mirls.grammar.text.Workers;

/**
 * The pieces that a scanner finds, in source order. After an edit most of them need no scanning:
 * whole runs of them are taken over from the previous version.
 */
public final class Borders<T extends Node> {
  private record Skip<T extends Node>(int scannedBefore, Reuse.Run<T> run) {}

  private final Reuse<T> reuse;
  private final int sight;
  private final List<Span> scanned = new ArrayList<>();
  private final List<Skip<T>> skips = new ArrayList<>(0);
  private int skipped;

  /** To find where a piece ends, the scanner looks at up to {@code sight} pieces after it. */
  public Borders(Reuse<T> reuse, int sight) {
    this.reuse = reuse;
    this.sight = sight;
  }

  /** Given the start of a piece, returns that of the first one from there that must be scanned. */
  public int skipSettled(int start, int limit) {
    Reuse.Run<T> run = reuse.settledFrom(start, limit, sight);
    if (run == null) {
      return start;
    }
    skips.add(new Skip<>(scanned.size(), run));
    skipped += run.to() - run.from();
    return run.end();
  }

  public void add(Span span) {
    scanned.add(span);
  }

  public List<Span> scanned() {
    return scanned;
  }

  /** Lays out all pieces, parsing only those that are new. */
  public Layout<T> layOut(int origin, Workers workers, Function<Span, Piece<T>> parse) {
    return layOut(origin, reuse.pieces(scanned, workers, parse));
  }

  /** Lays out all pieces, given one for each span that was scanned. */
  public Layout<T> layOut(int origin, List<Piece<T>> parsed) {
    Layout.Builder<T> layout = new Layout.Builder<>(scanned.size() + skipped);
    int next = 0;
    for (Skip<T> skip : skips) {
      for (; next < skip.scannedBefore; next++) {
        layout.add(scanned.get(next).start() - origin, parsed.get(next));
      }
      Reuse.Run<T> run = skip.run;
      layout.addSound(run.layout(), run.from(), run.to(), run.origin() - origin);
    }
    for (; next < scanned.size(); next++) {
      layout.add(scanned.get(next).start() - origin, parsed.get(next));
    }
    return layout.build();
  }
}
