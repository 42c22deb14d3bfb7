package mirls.passes.driver;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Layout;
import mirls.grammar.text.Node;

/** The stretch in which two versions of a body differ: all between a shared head and tail. */
record BodyEdit(Layout<?> before, Layout<?> after, int head, int tail) {
  static <T extends Node> BodyEdit between(Layout<T> before, Layout<T> after) {
    int head = after.firstUnshared(before, 0);
    int tail = Math.min(after.sharedTail(before), Math.min(before.size(), after.size()) - head);
    return new BodyEdit(before, after, head, tail);
  }

  /** Those that went and those that came. */
  List<Node> statements() {
    return Stream.concat(gone().stream(), came().stream()).toList();
  }

  boolean changesGraph(Anatomy anatomy) {
    return statements().stream().anyMatch(it -> anatomy.influenceOf(it) == Anatomy.Influence.GRAPH);
  }

  List<Node> gone() {
    return edited(before);
  }

  List<Node> came() {
    return edited(after);
  }

  private List<Node> edited(Layout<?> body) {
    return IntStream.range(head, body.size() - tail)
        .mapToObj(body::piece)
        .<Node>flatMap(piece -> piece.nodes().stream())
        .toList();
  }

  /** The later indices of some statements, less those that were edited. */
  BitSet carry(BitSet statements) {
    BitSet carried = statements.get(0, head);
    int shift = after.size() - before.size();
    for (int from = statements.nextSetBit(before.size() - tail); from >= 0; ) {
      int to = statements.nextClearBit(from);
      carried.set(from + shift, to + shift);
      from = statements.nextSetBit(to);
    }
    return carried;
  }

  /** The same for a diagnostic that counts from the unit's origin. */
  Optional<Diagnostic> carry(Diagnostic diagnostic) {
    int index = before.indexAt(diagnostic.span().start());
    if (index < head) {
      return Optional.of(diagnostic);
    }
    return index < before.size() - tail
        ? Optional.empty()
        : Optional.of(
            diagnostic.shift(
                after.offset(index + after.size() - before.size()) - before.offset(index)));
  }
}
