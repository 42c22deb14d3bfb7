package mirls.server.features.navigation;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import mirls.grammar.text.Span;
import mirls.passes.flow.Access;
import mirls.passes.flow.ListedLiveIn;
import mirls.passes.flow.PhysicalFlow;
import mirls.passes.flow.ReachedReads;
import mirls.passes.flow.ReachingWrites;
import mirls.passes.flow.Source;
import mirls.passes.scope.MirScope;

/**
 * The one value that a physical register holds at a cursor.
 *
 * @param sources what gives it; for a cursor on a definition, only that
 * @param own the name under the cursor
 */
public record RegisterValue(PhysicalFlow flow, List<Source> sources, BitSet units, Place own) {
  public record Place(Span span, Occurrence.Role role) {}

  /** Empty elsewhere, and where a broken line or an unknown register leaves the flow in doubt. */
  public static Optional<RegisterValue> at(Occurrences occurrences, int offset) {
    return occurrences
        .at(offset)
        .filter(it -> it.symbol().kind() == Symbol.Kind.PHYSICAL_REGISTER)
        .flatMap(it -> of(occurrences, it));
  }

  static Optional<RegisterValue> of(Occurrences occurrences, Occurrence register) {
    int offset = register.span().start();
    return occurrences
        .scopeAt(offset)
        .flatMap(it -> it instanceof MirScope mir ? PhysicalFlow.of(mir) : Optional.empty())
        .flatMap(
            flow ->
                flow.accessAt(offset)
                    .filter(it -> !it.register().isConstant())
                    .map(it -> of(flow, it))
                    .or(() -> flow.liveInAt(offset).map(it -> of(flow, it))));
  }

  private static RegisterValue of(PhysicalFlow flow, Access access) {
    boolean defines = access.operand().isDef();
    return new RegisterValue(
        flow,
        defines ? List.of(new Source.Write(access)) : ReachingWrites.of(flow, access),
        access.units(),
        new Place(
            access.mention().nameSpan(),
            defines ? Occurrence.Role.DEFINITION : Occurrence.Role.USE));
  }

  private static RegisterValue of(PhysicalFlow flow, ListedLiveIn liveIn) {
    return new RegisterValue(
        flow,
        ReachingWrites.of(flow, liveIn),
        liveIn.units(),
        new Place(liveIn.nameSpan(), Occurrence.Role.DECLARATION));
  }

  List<Span> definitions() {
    return sources.stream().flatMap(it -> it.place().stream()).distinct().toList();
  }

  /** Its definitions, all that they reach, and the live-ins on the way, in source order. */
  public List<Place> places() {
    SortedMap<Integer, Place> places = new TreeMap<>();
    Consumer<Place> add = place -> places.putIfAbsent(place.span.start(), place);
    ReachedReads reached = new ReachedReads(flow, sources, units);
    add.accept(own);
    reached
        .liveIns()
        .forEach(it -> add.accept(new Place(it.nameSpan(), Occurrence.Role.DECLARATION)));
    definitions().forEach(it -> add.accept(new Place(it, Occurrence.Role.DEFINITION)));
    reached
        .reads()
        .forEach(it -> add.accept(new Place(it.mention().nameSpan(), Occurrence.Role.USE)));
    return List.copyOf(places.values());
  }
}
