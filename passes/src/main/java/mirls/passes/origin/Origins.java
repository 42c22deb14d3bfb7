package mirls.passes.origin;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import mirls.grammar.mir.RegisterFlag;
import mirls.grammar.text.Span;
import mirls.grammar.text.Word;
import mirls.passes.flow.Access;
import mirls.passes.flow.ListedLiveIn;
import mirls.passes.flow.MachineSite;
import mirls.passes.flow.Mention;
import mirls.passes.flow.PhysicalFlow;
import mirls.passes.flow.ReachingWrites;
import mirls.passes.flow.Source;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.PhysicalRegister;
import mirls.passes.tables.SubRegisterIndex;
import org.jspecify.annotations.Nullable;

/** Follows the value of one register operand back as far as the text leaves no doubt. */
public final class Origins {
  private static final int MOST_STEPS = 24;

  private final MirScope scope;
  private final PhysicalFlow flow;
  private final Set<List<Object>> told = new HashSet<>();
  private int steps;

  private Origins(MirScope scope, PhysicalFlow flow) {
    this.scope = scope;
    this.flow = flow;
  }

  /** For a definition, the one step is its own instruction. */
  public static List<Origin> of(MirScope scope, Mention operand) {
    return PhysicalFlow.of(scope)
        .map(flow -> new Origins(scope, flow))
        .map(
            it ->
                operand.register().isDef()
                    ? List.of(it.written(operand, null))
                    : it.read(operand, null))
        .orElse(List.of());
  }

  public static List<Origin> of(MirScope scope, PhysicalFlow flow, ListedLiveIn liveIn) {
    return new Origins(scope, flow).sources(ReachingWrites.of(flow, liveIn), liveIn.register());
  }

  /** With an index, only that part of the operand is followed. */
  private List<Origin> read(Mention use, @Nullable SubRegisterIndex part) {
    if (use.register().has(RegisterFlag.UNDEF)) {
      return List.of();
    } else if (use.register().isVirtual()) {
      return VirtualWrites.reaching(scope, use).stream().map(it -> written(it, null)).toList();
    }
    Access access = flow.accessAt(use.nameSpan().start()).orElse(null);
    if (access == null || access.register().isConstant()) {
      return List.of();
    }
    PhysicalRegister wanted =
        Optional.ofNullable(part).flatMap(access.register()::subRegister).orElse(access.register());
    return sources(ReachingWrites.before(flow, access, wanted), wanted);
  }

  private List<Origin> sources(List<Source> sources, PhysicalRegister wanted) {
    // One that nothing writes may change by itself, as a program counter does.
    if (flow.reservations().isReserved(wanted)
        && sources.stream().allMatch(it -> it.place().isEmpty())) {
      return List.of();
    }
    List<Origin> origins = new ArrayList<>();
    for (Source source : sources) {
      if (source instanceof Source.Write write) {
        origins.add(written(write.access().mention(), indexIn(write.access().register(), wanted)));
      } else if (source instanceof Source.Call call) {
        Origin.Kind kind = call.isSure() ? Origin.Kind.LOST : Origin.Kind.MAYBE_LOST;
        origins.add(start(kind, call.site().opcodeSpan(), wanted.name()));
      } else if (source instanceof Source.Entry entry) {
        String name = entry.listed().map(ListedLiveIn::register).orElse(wanted).name();
        origins.add(start(kindOf(entry, wanted), entry.block().label(), name));
      }
    }
    return origins;
  }

  /** A function that does not track liveness need not list its arguments. */
  private Origin.Kind kindOf(Source.Entry entry, PhysicalRegister register) {
    boolean isThere =
        entry.listed().isPresent()
            || flow.reservations().mayBeReserved(register)
            || flow.arguments().stream().anyMatch(register::overlaps)
            || !scope.is("tracksRegLiveness");
    if (!isThere) {
      return Origin.Kind.UNDEFINED;
    }
    return switch (entry.giver()) {
      case CALLER -> Origin.Kind.CALLER;
      case UNWINDER -> Origin.Kind.UNWINDER;
      case NOBODY -> Origin.Kind.LIVE_IN;
    };
  }

  private Origin written(Mention definition, @Nullable SubRegisterIndex part) {
    MachineSite site = definition.site();
    String holder = nameOf(definition);
    Mention copied = Copies.sourceOf(scope, definition).orElse(null);
    if (copied != null) {
      SubRegisterIndex same = site.opcode().equals("KILL") ? null : part;
      return step(Origin.Kind.COPY, site, holder, nameOf(copied), () -> read(copied, same));
    }
    Mention relocated = Copies.relocatedBy(definition).orElse(null);
    if (relocated != null) {
      return step(
          Origin.Kind.RELOCATION, site, holder, nameOf(relocated), () -> read(relocated, null));
    }
    for (Spill reload : Spill.in(scope, site)) {
      if (reload.loads() && reload.register().index() == definition.index()) {
        return step(
            Origin.Kind.RELOAD,
            site,
            holder,
            reload.cell().toString(),
            () -> stored(reload.cell(), site));
      }
    }
    return start(Origin.Kind.COMPUTED, site.placed().span(), holder);
  }

  private List<Origin> stored(Cell cell, MachineSite load) {
    return StackWrites.reaching(scope, cell, load).stream().map(it -> storedBy(it, cell)).toList();
  }

  private Origin storedBy(MachineSite site, Cell cell) {
    String holder = cell.toString();
    if (site.opcode().equals("STATEPOINT")) {
      return step(Origin.Kind.RELOCATION, site, holder, holder, () -> stored(cell, site));
    }
    for (Spill spill : Spill.in(scope, site)) {
      if (!spill.loads() && spill.cell().equals(cell)) {
        return step(
            Origin.Kind.SPILL,
            site,
            holder,
            nameOf(spill.register()),
            () -> read(spill.register(), null));
      }
    }
    return start(Origin.Kind.COMPUTED, site.placed().span(), holder);
  }

  private Origin step(
      Origin.Kind kind,
      MachineSite site,
      String holder,
      String from,
      Supplier<List<Origin>> before) {
    Span place = site.placed().span();
    if (!told.add(List.of(site, holder))) {
      return start(Origin.Kind.REPEATED, place, holder);
    }
    scope.checkCancelled();
    return new Origin(
        kind,
        place,
        holder,
        from,
        ++steps < MOST_STEPS ? before.get() : List.of(start(Origin.Kind.CUT, place, from)));
  }

  private static Origin start(Origin.Kind kind, Span place, String holder) {
    return new Origin(kind, place, holder, "", List.of());
  }

  private static @Nullable SubRegisterIndex indexIn(PhysicalRegister whole, PhysicalRegister part) {
    return whole.subRegisters().entrySet().stream()
        .filter(it -> it.getValue().equals(part))
        .map(Map.Entry::getKey)
        .findFirst()
        .orElse(null);
  }

  private static String nameOf(Mention mention) {
    Word part = mention.register().subRegister();
    return mention.register().name() + (part == null ? "" : "." + part.text());
  }
}
