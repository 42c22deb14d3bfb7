package mirls.passes.fold.draft;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Operands in the order in which they were added. They hold the links, so each step is cheap. */
final class Readers {
  private @Nullable Arg first;
  private @Nullable Arg last;
  private int size;

  int size() {
    return size;
  }

  List<Arg> toList() {
    List<Arg> all = new ArrayList<>(size);
    for (Arg arg = first; arg != null; arg = arg.nextReader) {
      all.add(arg);
    }
    return all;
  }

  void add(Arg arg) {
    join(last, arg);
    join(arg, null);
    size++;
  }

  void remove(Arg arg) {
    join(arg.previousReader, arg.nextReader);
    size--;
  }

  private void join(@Nullable Arg before, @Nullable Arg after) {
    if (before == null) {
      first = after;
    } else {
      before.nextReader = after;
    }
    if (after == null) {
      last = before;
    } else {
      after.previousReader = before;
    }
  }
}
