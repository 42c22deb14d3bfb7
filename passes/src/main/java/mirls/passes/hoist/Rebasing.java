package mirls.passes.hoist;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Type;
import mirls.grammar.text.Edit;
import mirls.grammar.text.LineEdits;
import mirls.grammar.text.Span;
import mirls.passes.flow.FreshNames;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Site;
import mirls.passes.flow.Use;
import mirls.passes.hoist.cost.Immediate;
import mirls.passes.roles.ir.Cast;
import mirls.passes.scope.IrScope;
import mirls.passes.scope.PassOptions;

/**
 * Writes a plan into the source.
 *
 * <pre>
 * before: store i32 305419896, ...;  store i32 305419900, ...
 * after:  %const = bitcast i32 305419896 to i32;  store i32 %const, ...;
 *         %const_mat = add i32 %const, 4;  store i32 %const_mat, ...
 * </pre>
 */
final class Rebasing {
  private final IrScope scope;
  private final IrFlow flow;
  private final Placement placement;
  private final FreshNames names;
  private final List<Edit> edits = new ArrayList<>();
  private final Map<Site, Deque<String>> insertedBefore = new LinkedHashMap<>();
  private final Map<Site, String> recasts = new HashMap<>();
  private final Map<List<Object>, String> phiValues = new HashMap<>();

  Rebasing(IrScope scope) {
    this.scope = scope;
    this.flow = IrFlow.of(scope);
    this.placement = new Placement(scope);
    this.names = new FreshNames(flow);
  }

  List<Edit> of(List<Group> groups) {
    groups.forEach(this::hoist);
    List<Edit> all = new ArrayList<>();
    insertedBefore.forEach(
        (site, lines) -> {
          String separator =
              scope.source().lineBreak()
                  + scope.source().indentationAt(site.placed().span().start());
          all.add(
              LineEdits.insertBefore(
                  scope.source(),
                  site.placed().span(),
                  String.join(separator, lines),
                  "Compute an expensive constant once, and its neighbours from it"));
        });
    all.addAll(edits);
    return all;
  }

  private void hoist(Group group) {
    scope.checkCancelled();
    List<Integer> blocks = placement.blocksFor(group);
    Map<Integer, List<ConstantUse>> served = new TreeMap<>();
    Set<Integer> bases = new HashSet<>(blocks);
    for (ConstantUse occurrence : group.occurrences()) {
      int block = blocks.size() == 1 ? blocks.get(0) : placement.neededAt(occurrence).block();
      while (block >= 0 && !bases.contains(block)) {
        block = flow.graph().dominators().parent(block);
      }
      if (block >= 0 && !HoistPlan.selectsField(scope, occurrence)) {
        served.computeIfAbsent(block, key -> new ArrayList<>()).add(occurrence);
      }
    }
    int fewest =
        scope.settings().passOptions().number(PassOptions.Option.CONSTHOIST_MIN_NUM_TO_REBASE);
    served.values().removeIf(occurrences -> occurrences.size() < fewest);
    Map<Site, Long> usesOfCasts =
        served.values().stream()
            .flatMap(List::stream)
            .filter(it -> it.form() == ConstantUse.Form.CAST_INSTRUCTION)
            .collect(Collectors.groupingBy(placement::neededAt, Collectors.counting()));
    served.forEach(
        (block, occurrences) -> {
          String base = names.take("%const");
          before(placement.startOf(block))
              .addFirst(base + " = " + disguise(group.base().occurrences().get(0)));
          occurrences.forEach(
              occurrence -> rebase(occurrence, base, group.offsetOf(occurrence), usesOfCasts));
        });
  }

  /** A cast that changes nothing keeps instruction selection from folding the constant back. */
  private String disguise(ConstantUse base) {
    Operand operand = base.use().operand();
    return base.form() == ConstantUse.Form.ADDRESS
        ? "bitcast "
            + operand.type()
            + " "
            + scope.text(base.use().site().placed(), operand.value())
            + " to "
            + operand.type()
        : "bitcast " + base.constant() + " to i" + base.constant().bits();
  }

  private void rebase(
      ConstantUse occurrence, String base, Immediate offset, Map<Site, Long> usesOfCasts) {
    Use use = occurrence.use();
    Supplier<String> value =
        () -> valueFor(occurrence, materialize(occurrence, base, offset), usesOfCasts);
    // A phi has one value for each predecessor, however many edges come from it.
    String name =
        use.site().opcode() == Opcode.PHI
            ? phiValues.computeIfAbsent(
                List.of(use.site(), use.site().instruction().blocks().get(use.index()).text()),
                key -> value.get())
            : value.get();
    if (!scope.source().slice(use.span()).equals(name)) {
      edits.add(
          new Edit(
              use.span(), name, occurrence.constant() + " costs " + occurrence.cost() + " here"));
    }
  }

  private String materialize(ConstantUse occurrence, String base, Immediate offset) {
    if (offset.value().signum() == 0) {
      return base;
    }
    if (occurrence.form() != ConstantUse.Form.ADDRESS) {
      return define(
          occurrence, "%const_mat", "add i" + offset.bits() + " " + base + ", " + offset.value());
    }
    Type pointer = occurrence.use().operand().type();
    String address =
        define(occurrence, "%mat_gep", "getelementptr i8, " + pointer + " " + base + ", " + offset);
    return define(
        occurrence, "%mat_bitcast", "bitcast " + pointer + " " + address + " to " + pointer);
  }

  private String valueFor(ConstantUse occurrence, String integer, Map<Site, Long> usesOfCasts) {
    return switch (occurrence.form()) {
      case LITERAL, ADDRESS -> integer;
      case CAST_EXPRESSION ->
          define(
              occurrence,
              "%const_ptr",
              "inttoptr i"
                  + occurrence.constant().bits()
                  + " "
                  + integer
                  + " to "
                  + occurrence.use().operand().type());
      case CAST_INSTRUCTION ->
          recasts.computeIfAbsent(
              placement.neededAt(occurrence),
              cast -> recast(cast, integer, usesOfCasts.getOrDefault(cast, 0L)));
    };
  }

  /** The cast itself changes if all its users do; else they get a copy of it. */
  private String recast(Site cast, String integer, long rebasedUses) {
    Span constant = cast.span(Cast.of(cast.instruction()).source().value());
    String reason = "Cast the hoisted constant";
    if (rebasedUses == flow.uses(cast.name()).size()) {
      edits.add(new Edit(constant, integer, reason));
      return cast.name();
    }
    String name = names.take("%const_cast");
    String copy =
        scope.source().slice(new Span(cast.opcodeSpan().start(), constant.start()))
            + integer
            + scope.source().slice(new Span(constant.end(), cast.placed().span().end()));
    edits.add(
        LineEdits.insertAfter(scope.source(), cast.placed().span(), name + " = " + copy, reason));
    return name;
  }

  private String define(ConstantUse occurrence, String wanted, String operation) {
    String name = names.take(wanted);
    before(placement.neededAt(occurrence)).addLast(name + " = " + operation);
    return name;
  }

  private Deque<String> before(Site site) {
    return insertedBefore.computeIfAbsent(site, key -> new ArrayDeque<>());
  }
}
