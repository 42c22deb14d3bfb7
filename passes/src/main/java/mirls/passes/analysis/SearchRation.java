package mirls.passes.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import mirls.grammar.text.Span;

/**
 * Limits the searches for near names in one check, as each goes through all known names. Threads
 * come in any order, so a check that asks for more is repeated with the first ones in the text.
 */
final class SearchRation implements Predicate<Span> {
  private static final int MOST_SEARCHES = 100;

  private final List<Integer> asked = new ArrayList<>();

  /** Runs a check, which is given the test of whether it may search for a name. */
  static <T> T limit(Function<Predicate<Span>, T> check) {
    SearchRation ration = new SearchRation();
    T outcome = check.apply(ration);
    return ration.firstInTheText().map(check).orElse(outcome);
  }

  @Override
  public synchronized boolean test(Span name) {
    asked.add(name.start());
    return asked.size() <= MOST_SEARCHES;
  }

  /** Empty if none was refused. */
  private synchronized Optional<Predicate<Span>> firstInTheText() {
    return asked.stream()
        .sorted()
        .skip(MOST_SEARCHES)
        .findFirst()
        .map(end -> name -> name.start() < end);
  }
}
