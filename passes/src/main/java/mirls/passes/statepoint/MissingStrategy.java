package mirls.passes.statepoint;

import mirls.grammar.ir.Vocabulary;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Signature;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Node;
import mirls.grammar.text.Span;
import mirls.grammar.text.Spelling;
import mirls.grammar.text.Wording;
import mirls.passes.check.Findings;
import mirls.passes.check.Fix;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Site;
import mirls.passes.roles.call.GcProjection;
import mirls.passes.roles.call.GcStatepoint;
import mirls.passes.roles.ir.FunctionHeader;
import mirls.passes.scope.IrScope;

/**
 * Marks the first gc intrinsic in a function that names no collector, or one that LLVM lacks.
 *
 * <pre>
 * before: define void @f() {
 * after:  define void @f() gc "statepoint-example" {
 * </pre>
 */
final class MissingStrategy {
  private static final List<String> WITH_STATEPOINTS = List.of("statepoint-example", "coreclr");
  private static final List<String> WITH_ROOTS = List.of("shadow-stack", "erlang", "ocaml");
  private static final List<String> STRATEGIES =
      Stream.concat(WITH_STATEPOINTS.stream(), WITH_ROOTS.stream()).toList();
  private static final Set<String> BARRIERS =
      Set.of("@llvm.gcroot", "@llvm.gcread", "@llvm.gcwrite");

  private MissingStrategy() {}

  static boolean isGcIntrinsic(String name) {
    return name.startsWith(GcStatepoint.NAME)
        || name.startsWith("@llvm.experimental.gc.re")
        || BARRIERS.contains(name);
  }

  /** Whether the function's collector manages the pointers of address space 1, and no others. */
  static boolean managesSpaceOne(IrScope scope) {
    return strategy(scope).filter(gc -> WITH_STATEPOINTS.contains(gc.argument())).isPresent();
  }

  static void check(IrScope scope, Site site, Findings findings) {
    Attribute gc = strategy(scope).orElse(null);
    Instruction.Call call = Objects.requireNonNull(site.instruction().call());
    if (gc == null && needsStrategy(scope, site) && scope.blamed().add("gc")) {
      String message =
          "expected a 'gc' in the header of a function that calls " + call.calleeName();
      findings.add(
          Diagnostic.error(site.span(call.callee()), Code.STATEPOINT_STRATEGY, message),
          suiting(call.calleeName()).stream().map(name -> add(scope, name)).toList());
    } else if (gc != null
        && call.calleeName().startsWith(GcProjection.RELOCATE)
        && !STRATEGIES.contains(gc.argument())
        && scope.blamed().add("gc")) {
      findings.add(
          Diagnostic.warning(
              scope.entity().span(gc),
              Code.STATEPOINT_STRATEGY,
              Vocabulary.LLVM + " has no collector "
                  + Wording.quote(gc.argument())
                  + ", and aborts at gc.relocate"
                  + Spelling.suggestion(gc.argument(), STRATEGIES)));
    }
  }

  /** A projection of no statepoint is either harmless or has a fault of its own. */
  private static boolean needsStrategy(IrScope scope, Site site) {
    return GcProjection.at(site)
        .map(it -> !it.relocates() || it.statepoint(IrFlow.of(scope)).isPresent())
        .orElse(true);
  }

  private static Optional<Attribute> strategy(IrScope scope) {
    return FunctionHeader.of(scope).flatMap(FunctionHeader::collector);
  }

  private static List<String> suiting(String intrinsic) {
    return BARRIERS.contains(intrinsic) ? WITH_ROOTS : WITH_STATEPOINTS;
  }

  private static Fix add(IrScope scope, String strategy) {
    Signature header = Objects.requireNonNull(scope.signature());
    List<Node> before = new ArrayList<>(List.of(header.name()));
    before.addAll(header.parameters());
    int afterParameters =
        scope
                .source()
                .content()
                .indexOf(')', scope.entity().span(before.get(before.size() - 1)).end())
            + 1;
    int offset =
        header.suffixes().isEmpty()
            ? afterParameters
            : scope.entity().span(header.suffixes().get(header.suffixes().size() - 1)).end();
    String clause = "gc \"" + strategy + "\"";
    return Fix.replace("Add " + clause + " to the function", Span.at(offset), " " + clause);
  }
}
