package mirls.passes.lit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import mirls.grammar.lit.CheckLine.Kind;
import mirls.grammar.lit.CheckPattern.Variable;
import mirls.grammar.text.Word;
import mirls.passes.lit.Checks.Check;
import mirls.passes.lit.Checks.Run;

/** Which definition each use of a variable sees, in one call of FileCheck. */
public final class Bindings {
  /**
   * A use of a variable.
   *
   * @param definition its name, in a pattern or after {@code -D}
   */
  public record Binding(Variable use, Optional<Word> definition) {}

  private record Defined(Word name, boolean isNumeric) {}

  private final Map<String, Defined> defined = new HashMap<>();
  private final List<Binding> bindings = new ArrayList<>();

  /** A {@code -NOT} is tried once the match after it is found, and sees what that defines. */
  private final List<Check> waiting = new ArrayList<>();

  private Bindings() {}

  public static List<Binding> of(Checks checks, Run run) {
    return upTo(checks, run, Integer.MAX_VALUE).bindings;
  }

  /** The variables that a directive at that offset can use. */
  public static List<Word> visibleAt(Checks checks, Run run, int offset) {
    return upTo(checks, run, offset).defined.values().stream().map(Defined::name).toList();
  }

  private static Bindings upTo(Checks checks, Run run, int offset) {
    Bindings state = new Bindings();
    run.call()
        .definitions(checks.source())
        .forEach(it -> state.defined.put(it.name().text(), new Defined(it.name(), it.isNumeric())));
    boolean isScoped = run.call().has("enable-var-scope");
    Kind last = Kind.PLAIN;
    for (Check check : checks.readBy(run)) {
      Kind kind = check.line().kind();
      if (check.start() > offset) {
        break;
      } else if (last == Kind.DAG && kind != Kind.DAG) {
        state.settleWaiting();
      }
      state.read(check);
      if (kind == Kind.LABEL && isScoped) {
        state.defined.keySet().removeIf(name -> !name.startsWith("$"));
      }
      last = kind;
    }
    state.settleWaiting();
    return state;
  }

  private void read(Check check) {
    if (check.line().kind() == Kind.NOT) {
      waiting.add(check);
      return;
    }
    match(check, true);
    if (check.line().kind() != Kind.DAG) {
      settleWaiting();
    }
  }

  private void settleWaiting() {
    waiting.forEach(it -> match(it, false));
    waiting.clear();
  }

  private void match(Check check, boolean isFound) {
    Map<String, Defined> own = isFound ? defined : new HashMap<>();
    for (Variable variable : check.pattern().variables()) {
      String name = variable.name().text();
      if (variable.defines()) {
        own.put(name, new Defined(variable.name(), variable.isNumeric()));
      } else if (!variable.isBuiltIn()) {
        bindings.add(
            new Binding(
                variable,
                Optional.ofNullable(own.getOrDefault(name, defined.get(name)))
                    .filter(it -> it.isNumeric == variable.isNumeric())
                    .map(Defined::name)));
      }
    }
  }
}
