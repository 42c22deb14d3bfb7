package mirls.server.features.navigation;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import mirls.grammar.file.ParsedModule;
import mirls.grammar.ir.Entity;
import mirls.grammar.mir.MachineStatement;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Span;
import mirls.passes.dump.ReportedPlaces;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Local;
import mirls.passes.roles.call.GcProjection;
import mirls.passes.scope.IrScope;
import mirls.passes.scope.MirScope;

/** Where the thing at a cursor comes from. */
public record Definitions(Occurrences occurrences) {
  /** Several for a register that more than one definition gives a value. */
  public List<Span> at(int offset) {
    List<Span> reported = reportedAt(offset);
    return !reported.isEmpty()
        ? reported
        : occurrences.at(offset).map(this::of).orElseGet(() -> liveValue(offset).stream().toList());
  }

  /** A report of the verifier leads to what it is about, in the listing above it. */
  private List<Span> reportedAt(int offset) {
    return occurrences
        .analysis()
        .file()
        .dump()
        .map(it -> ReportedPlaces.ledToFrom(it.dump(), offset))
        .orElse(List.of());
  }

  List<Span> of(Occurrence occurrence) {
    Symbol symbol = occurrence.symbol();
    ParsedModule module = occurrences.moduleOf(occurrence);
    if (symbol.kind() == Symbol.Kind.LOCAL) {
      return occurrences.irFunction(module, symbol.owner()).stream()
          .flatMap(function -> Stream.ofNullable(IrFlow.of(function).local(symbol.name())))
          .map(Local::span)
          .toList();
    }
    Placed<Entity> entity =
        symbol.owner().isEmpty() ? module.ir().definition(symbol.name()).orElse(null) : null;
    if (entity != null) {
      Span name = entity.span(Objects.requireNonNull(entity.node().name()));
      // From a function of IR, the way leads on to its machine function.
      if (!name.equals(occurrence.span())) {
        return List.of(name);
      }
      List<Span> machine = withRole(occurrences.like(occurrence), Occurrence.Role.DECLARATION);
      return machine.isEmpty() ? List.of(name) : machine;
    }
    if (symbol.kind() == Symbol.Kind.PHYSICAL_REGISTER) {
      return RegisterValue.of(occurrences, occurrence)
          .map(RegisterValue::definitions)
          .orElseGet(() -> lastWrite(occurrence, occurrences.like(occurrence)).stream().toList());
    }
    List<Occurrence> all = occurrences.like(occurrence);
    List<Span> defined = withRole(all, Occurrence.Role.DEFINITION);
    return defined.isEmpty() ? withRole(all, Occurrence.Role.DECLARATION) : defined;
  }

  private static List<Span> withRole(List<Occurrence> all, Occurrence.Role role) {
    return all.stream().filter(it -> it.role() == role).map(Occurrence::span).toList();
  }

  /** Where the flow is in doubt: the last write before a use in its block, or else its live-in. */
  private Optional<Span> lastWrite(Occurrence use, List<Occurrence> all) {
    if (use.role() != Occurrence.Role.USE
        || !(occurrences.scopeAt(use.span().start()).orElse(null) instanceof MirScope scope)) {
      return Optional.of(use.span());
    }
    int line = scope.source().lineStart(scope.source().lineOf(use.span().start()));
    int block =
        scope.statements(MachineStatement.BlockHeader.class).stream()
            .mapToInt(header -> header.span().start())
            .filter(start -> start < line)
            .max()
            .orElse(line);
    return all.stream()
        .filter(it -> it.role() != Occurrence.Role.USE)
        .map(Occurrence::span)
        .filter(span -> block < span.start() && span.start() < line)
        .reduce((earlier, later) -> later);
  }

  /** The indices of a {@code gc.relocate} stand for values in the statepoint's gc-live bundle. */
  private Optional<Span> liveValue(int offset) {
    if (!(occurrences.scopeAt(offset).orElse(null) instanceof IrScope scope)) {
      return Optional.empty();
    }
    IrFlow flow = IrFlow.of(scope);
    return flow.siteAt(offset).flatMap(GcProjection::at).filter(GcProjection::relocates).stream()
        .flatMap(
            relocate ->
                Stream.of(relocate.baseIndex(), relocate.derivedIndex())
                    .filter(index -> relocate.site().span(index).touches(offset))
                    .flatMap(index -> relocate.liveValue(flow, index).stream()))
        .map(live -> live.span(live.node().value()))
        .findFirst();
  }
}
