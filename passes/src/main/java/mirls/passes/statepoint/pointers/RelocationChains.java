package mirls.passes.statepoint.pointers;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import mirls.grammar.ir.Opcode;
import mirls.grammar.text.Word;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Site;
import mirls.passes.flow.Use;
import mirls.passes.scope.IrScope;

/**
 * Traces the relocated pointer under the cursor back to its original, one line a step.
 *
 * <pre>
 * %p.2 is %p.1 after %second
 * %p.1 is %p after %first
 * Original: %p
 * Base: %obj
 * </pre>
 */
public final class RelocationChains {
  private static final int MOST_STEPS = 6;
  private static final int MOST_NAMES = 3;

  private RelocationChains() {}

  public static List<String> at(IrScope scope, int offset) {
    IrFlow flow = IrFlow.of(scope);
    return flow
        .siteAt(offset)
        .filter(unused -> flow.hasSoundGraph())
        .flatMap(site -> nameAt(site, offset))
        .flatMap(name -> trace(flow, Lineage.of(scope), name))
        .stream()
        .toList();
  }

  private static Optional<String> nameAt(Site site, int offset) {
    Word result = site.instruction().result();
    return result != null && site.span(result).touches(offset)
        ? Optional.of(site.name())
        : site.uses().stream().filter(use -> use.span().touches(offset)).map(Use::name).findFirst();
  }

  private static Optional<String> trace(IrFlow flow, Lineage lineage, String start) {
    // A phi of different pointers is an original itself, but may be the very value asked about.
    Predicate<String> isStep =
        name ->
            !lineage.original(name).equals(name)
                || (name.equals(start) && lineage.is(name, Opcode.PHI));
    Set<String> chain =
        Reach.from(List.of(start), name -> isStep.test(name) ? inputs(lineage, name) : List.of());
    List<String> steps = new ArrayList<>();
    Map<String, String> bases = new LinkedHashMap<>();
    for (String name : chain.stream().filter(isStep).toList()) {
      Relocate relocate = Relocate.at(flow, lineage.site(name)).orElse(null);
      if (relocate == null) {
        steps.add(name + " merges " + list(inputs(lineage, name)));
      } else {
        steps.add(
            name + " is " + relocate.derived().name() + " after " + relocate.statepoint().name());
        String base = lineage.original(relocate.base().name());
        bases.putIfAbsent(lineage.original(name), base.isEmpty() ? "a constant" : base);
      }
    }
    if (bases.isEmpty()) {
      return Optional.empty();
    }
    List<String> originals = chain.stream().filter(isStep.negate()).toList();
    List<String> lines = new ArrayList<>(cut(steps));
    lines.add("Original: " + list(originals));
    if (bases.keySet().containsAll(originals)) {
      lines.add("Base: " + list(bases.values().stream().distinct().toList()));
    }
    return Optional.of(String.join("\n", lines));
  }

  private static List<String> inputs(Lineage lineage, String name) {
    return lineage.inputs(name).stream()
        .map(use -> use.name().isEmpty() ? "a constant" : use.name())
        .distinct()
        .toList();
  }

  private static List<String> cut(List<String> steps) {
    if (steps.size() <= MOST_STEPS) {
      return steps;
    }
    List<String> shown = new ArrayList<>(steps.subList(0, MOST_STEPS - 2));
    shown.add("… " + (steps.size() - MOST_STEPS + 1) + " more steps");
    shown.add(steps.get(steps.size() - 1));
    return shown;
  }

  private static String list(List<String> names) {
    String shown = String.join(", ", names.subList(0, Math.min(MOST_NAMES, names.size())));
    return names.size() > MOST_NAMES
        ? shown + " and " + (names.size() - MOST_NAMES) + " more"
        : shown;
  }
}
