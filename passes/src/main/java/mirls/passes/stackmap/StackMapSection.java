package mirls.passes.stackmap;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import mirls.grammar.file.ParsedModule;
import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.text.Placed;
import mirls.passes.roles.stackmap.StackMaps;
import mirls.passes.scope.MirScope;
import mirls.passes.scope.Scope;

/** The records of one module, spelt as {@code llvm-readobj --stackmap} spells them. */
public final class StackMapSection {
  private static final int VERSION = 3;

  private final List<String> functions = new ArrayList<>();
  private final List<String> records = new ArrayList<>();
  private final Map<Long, Integer> pool = new LinkedHashMap<>();
  private final List<Integer> malformedLines = new ArrayList<>();
  private int recordCount;

  /** The scopes are those of the module's units. llc takes functions in the order of their IR. */
  public StackMapSection(ParsedModule module, Stream<Scope> scopes) {
    scopes
        .filter(MirScope.class::isInstance)
        .map(MirScope.class::cast)
        .sorted(
            Comparator.comparingInt(
                scope -> module.ir().definition(scope.irName()).map(Placed::origin).orElse(0)))
        .forEach(this::add);
  }

  private void add(MirScope scope) {
    StackMaps maps = StackMaps.of(scope);
    int before = recordCount;
    for (Placed<MachineInstruction> placed : maps.instructions()) {
      int line = scope.source().lineOf(placed.span().start()) + 1;
      CallSite.of(maps.decode(placed.node()), new Locations(scope))
          .ifPresentOrElse(site -> add(site, line), () -> malformedLines.add(line));
    }
    if (recordCount > before) {
      functions.add(
          "  Function %s, stack size: %s, callsite record count: %d"
              .formatted(
                  scope.irName(),
                  Frame.isLaidOut(scope) ? Long.toUnsignedString(Frame.size(scope)) : "?",
                  recordCount - before));
    }
  }

  private void add(CallSite site, int line) {
    recordCount++;
    records.add("  Record ID: " + Long.toUnsignedString(site.id()) + ", line: " + line);
    records.add("    " + site.entries().size() + " locations:");
    site.locationLines(this::indexOf).forEach(it -> records.add("      " + it));
    records.add("    " + site.liveOutLine());
  }

  /** Wide constants are numbered across the module, as they first appear. */
  int indexOf(long constant) {
    return pool.computeIfAbsent(constant, key -> pool.size());
  }

  /** Of the instructions that have no record, counted from 1. */
  public List<Integer> malformedLines() {
    return malformedLines;
  }

  /** What only an object file has, the addresses and offsets, gives way to names and lines. */
  public List<String> lines() {
    List<String> lines = new ArrayList<>();
    lines.add("LLVM StackMap Version: " + VERSION);
    lines.add("Num Functions: " + functions.size());
    lines.addAll(functions);
    lines.add("Num Constants: " + pool.size());
    pool.forEach(
        (value, index) -> lines.add("  #" + (index + 1) + ": " + Long.toUnsignedString(value)));
    lines.add("Num Records: " + recordCount);
    lines.addAll(records);
    return lines;
  }
}
