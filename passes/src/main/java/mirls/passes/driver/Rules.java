package mirls.passes.driver;

import java.util.List;
import mirls.grammar.text.Node;
import mirls.grammar.text.Placed;
import mirls.passes.check.Check;
import mirls.passes.scope.Scope;

/** The rules of one language, by subject. Those that are listed first are blamed first. */
public abstract sealed class Rules<S extends Scope> permits IrRules, MirRules {
  private Stage stage = Stage.PARSER;
  private boolean variesByRelease; private int count;

  /** Sets the stage of the rules that are listed from here on. */
  public void begin(Stage next) {
    stage = next;
  }

  /** Lists rules that not every release of LLVM has, though their codes are those of faults in all. */
public void varyingByRelease(Runnable listing) { variesByRelease = true; listing.run(); variesByRelease = false; }

/** How many have a rank, which counts from 0 in the order of listing. */
  public int size() {
    return count;
  }

  <T> void add(List<Rule<S, T>> rules, Check<S, T> check) {
    rules.add(new Rule<>(count++, stage, variesByRelease, check));
  }

  <N extends Node, K extends N> void add(
      List<Rule<S, Placed<N>>> rules, Class<K> kind, Check<S, Placed<K>> check) {
    add(
        rules,
        (scope, placed, findings) -> {
          if (kind.isInstance(placed.node())) {
            check.check(scope, placed.with(kind.cast(placed.node())), findings);
          }
        });
  }

  abstract Walk<S> walk(S scope);

  abstract Anatomy anatomy(S scope);
}
