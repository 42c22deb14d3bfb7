package mirls.passes.statepoint;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Type;
import mirls.grammar.ir.Value;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Node;
import mirls.grammar.text.Wording;
import mirls.passes.check.Findings;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Site;
import mirls.passes.roles.call.GcProjection;
import mirls.passes.roles.call.GcStatepoint;
import mirls.passes.scope.IrScope;
import mirls.passes.types.Constants;
import mirls.passes.types.ResultTypes;
import mirls.passes.types.Types;

/** Checks each {@code gc.relocate} and {@code gc.result} against the statepoint that it reads. */
final class Projections {
  private final IrScope scope;
  private final IrFlow flow;
  private final Types types;
  private final GcProjection projection;

  private Projections(IrScope scope, GcProjection projection) {
    this.scope = scope;
    this.flow = IrFlow.of(scope);
    this.types = Types.of(scope);
    this.projection = projection;
  }

  static void check(IrScope scope, Site site, Findings findings) {
    GcProjection.at(site)
        .flatMap(it -> new Projections(scope, it).fault())
        .ifPresent(findings::add);
  }

  private Optional<Diagnostic> fault() {
    Type result = ResultTypes.calledAs(projection.site().instruction(), types).result();
    if (projection.relocates() && !(result.scalar() instanceof Type.Pointer)) {
      return wrongResult(
          "expected gc.relocate to return a pointer or a vector of pointers, found " + result);
    }
    GcStatepoint statepoint = projection.statepoint(flow).orElse(null);
    if (statepoint == null) {
      return wrongToken();
    }
    if (projection.relocates()) {
      return wrongIndex(statepoint, projection.baseIndex(), "base")
          .or(() -> wrongIndex(statepoint, projection.derivedIndex(), "derived"))
          .or(() -> wrongPointers(result));
    }
    return statepoint.wrappedType().map(types::normal).orElse(null) instanceof Type.Function callee
            && !callee.result().equals(result)
        ? wrongResult(
            "expected " + callee.result() + ", which the wrapped call returns, found " + result)
        : Optional.empty();
  }

  private Optional<Diagnostic> wrongToken() {
    Value token = projection.token().value();
    Site source = flow.definition(token);
    boolean undefinedName = token instanceof Value.Local name && flow.local(name.name()) == null;
    if (Constants.isUndefined(token) || undefinedName || !flow.hasSoundGraph()) {
      return Optional.empty();
    }
    boolean pad = source != null && source.opcode() == Opcode.LANDINGPAD && projection.relocates();
    return error(
        token,
        Code.STATEPOINT_TOKEN,
        pad
            ? "expected a landing pad that exactly one invoke of a statepoint unwinds to"
            : "expected the token of a statepoint, found "
                + Wording.quote(scope.text(projection.site().placed(), token)));
  }

  private Optional<Diagnostic> wrongIndex(GcStatepoint statepoint, Operand index, String half) {
    if (Constants.integer(index).isEmpty() || projection.liveValue(flow, index).isPresent()) {
      return Optional.empty();
    }
    int size = statepoint.live().size();
    String range = size == 0 ? "it has none" : size == 1 ? "only 0" : "0 to " + (size - 1);
    return error(
        index.value(),
        Code.STATEPOINT_RELOCATE_INDEX,
        "expected the "
            + half
            + " index to name a gc-live value of "
            + statepoint.site().name()
            + " ("
            + range
            + "), found "
            + Constants.integer(index).orElseThrow());
  }

  private Optional<Diagnostic> wrongPointers(Type result) {
    for (Operand index : List.of(projection.baseIndex(), projection.derivedIndex())) {
      Type live = liveType(index).orElse(result);
      if (!(live.scalar() instanceof Type.Pointer)) {
        return error(
            index.value(),
            Code.STATEPOINT_RELOCATE_TYPE,
            "expected this index to name a pointer, found a value of type " + live);
      }
    }
    Type derived = liveType(projection.derivedIndex()).orElse(result);
    if (!derived.scalar().equals(result.scalar())
        || (derived instanceof Type.Vector) != (result instanceof Type.Vector)) {
      return wrongResult(
          "expected " + derived + ", the type of the pointer that is relocated, found " + result);
    }
    if (MissingStrategy.managesSpaceOne(scope)
        && !result.scalar().equals(GcProjection.GC_POINTER)) {
      return wrongResult(
          "this collector manages only " + GcProjection.GC_POINTER + ", found " + result);
    }
    Type base = liveType(projection.baseIndex()).orElse(result);
    if (MissingStrategy.managesSpaceOne(scope) && !base.scalar().equals(GcProjection.GC_POINTER)) {
      return error(
          projection.baseIndex().value(),
          Code.STATEPOINT_RELOCATE_TYPE,
          "expected this index to name a "
              + GcProjection.GC_POINTER
              + ", which this collector manages, found "
              + base);
    }
    return Optional.empty();
  }

  private Optional<Type> liveType(Operand index) {
    return projection.liveValue(flow, index).map(it -> types.normal(it.node().type()));
  }

  private Optional<Diagnostic> wrongResult(String message) {
    Code code =
        projection.relocates() ? Code.STATEPOINT_RELOCATE_TYPE : Code.STATEPOINT_RESULT_TYPE;
    return error(Objects.requireNonNull(projection.site().instruction().type()), code, message);
  }

  private Optional<Diagnostic> error(Node part, Code code, String message) {
    return Optional.of(Diagnostic.error(projection.site().span(part), code, message));
  }
}
