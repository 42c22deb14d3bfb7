package mirls.passes.roles;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.text.Edit;
import mirls.grammar.text.Node;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Span;
import mirls.passes.roles.StackMap.Field;
import mirls.passes.roles.StackMap.Section;
import mirls.passes.scope.MirScope;

/**
 * The records of a sound STATEPOINT, free to change. Counts, ties and the gc map follow from them
 * when the draft is written back, always in today's layout.
 */
public final class StatepointDraft {
  /** One record. Entries are compared by identity, as equal text may stand twice. */
  public static final class Entry {
    /** Its operands, without a tie. */
    private String text;

    /** The definition that is tied to it; empty if there is none. */
    private String def = "";

    private final boolean isRegister;

    public Entry(String text, boolean isRegister) {
      this.text = text;
      this.isRegister = isRegister;
    }

    /** The same value for another section. Only one of the two can be the last use. */
    public Entry copy() {
      return new Entry(text.replace("killed ", ""), isRegister);
    }

    public void replace(String operands) {
      text = operands;
    }

    /** Drops its definition, and tells whether it had one. */
    public boolean untie() {
      boolean wasTied = !def.isEmpty();
      def = "";
      return wasTied;
    }
  }

  private record Pair(Entry base, Entry derived) {}

  private static final List<Section> SECTIONS =
      List.of(Section.DEOPT, Section.GC_POINTERS, Section.ALLOCAS);

  private final MirScope scope;
  private final Placed<MachineInstruction> placed;
  private final StackMap map;
  private final Map<Section, List<Entry>> sections = new EnumMap<>(Section.class);
  private final Map<StackMapRecord, Entry> byRecord = new HashMap<>();
  private final List<Pair> pairs = new ArrayList<>();

  /** Def K goes to the K-th gc pointer in a register, whatever the written ties say. */
  public StatepointDraft(MirScope scope, Placed<MachineInstruction> placed) {
    this.scope = scope;
    this.placed = placed;
    this.map = StackMaps.of(scope).decode(placed.node());
    for (Section section : SECTIONS) {
      sections.put(
          section, new ArrayList<>(map.records(section).stream().map(this::entry).toList()));
    }
    List<Entry> registers =
        entries(Section.GC_POINTERS).stream().filter(it -> it.isRegister).toList();
    for (int def = 0; def < Math.min(registers.size(), placed.node().defCount()); def++) {
      registers.get(def).def = scope.text(placed, map.operand(def));
    }
    if (map.form() == StackMap.Form.OLD_STATEPOINT) {
      pairOldRecords();
    }
    for (StackMap.Pair pair : map.pairs()) {
      pairs.add(
          new Pair(
              entry(map.gcPointerNamedBy(pair.base()).orElseThrow()),
              entry(map.gcPointerNamedBy(pair.derived()).orElseThrow())));
    }
  }

  /** Whether a draft can be made: all is decoded, and the gc map names what exists. */
  public static boolean canHold(StackMap map) {
    return map.isStatepoint()
        && map.fault() == null
        && map.instruction().defCount() <= map.gcRegisters().size()
        && map.pairs().stream()
            .flatMap(pair -> Stream.of(pair.base(), pair.derived()))
            .allMatch(index -> map.gcPointerNamedBy(index).isPresent());
  }

  public Entry entry(StackMapRecord record) {
    return byRecord.computeIfAbsent(
        record,
        key -> {
          Span span =
              placed
                  .span(map.operand(record.first()))
                  .union(placed.span(map.operand(record.last())));
          String text =
              scope.source().slice(span).replaceFirst("\\s*\\(\\s*tied-def\\s+\\d+\\s*\\)", "");
          return new Entry(text, record.kind() == StackMapRecord.Kind.REGISTER);
        });
  }

  /** A gc pointer is added as its own base. */
  public void add(Section section, Entry entry) {
    entries(section).add(entry);
    if (section == Section.GC_POINTERS) {
      pairs.add(new Pair(entry, entry));
    }
  }

  public void remove(Section section, Entry entry) {
    entries(section).remove(entry);
    pairs.removeIf(pair -> pair.base == entry || pair.derived == entry);
  }

  /** The smallest edits that make the source say what the draft does. */
  public List<Edit> edits(String reason) {
    List<String> defs = new ArrayList<>();
    List<String> operands = new ArrayList<>();
    for (Section section : SECTIONS) {
      operands.add(counted(entries(section).size()));
      for (Entry entry : entries(section)) {
        operands.add(
            entry.def.isEmpty() ? entry.text : entry.text + "(tied-def " + defs.size() + ")");
        if (!entry.def.isEmpty()) {
          defs.add(entry.def);
        }
      }
    }
    operands.add(counted(pairs.size()));
    List<Entry> pointers = entries(Section.GC_POINTERS);
    pairs.forEach(
        pair -> operands.add(pointers.indexOf(pair.base) + ", " + pointers.indexOf(pair.derived)));

    MachineInstruction instruction = placed.node();
    Node head =
        instruction.flags().isEmpty() ? instruction.opcodeWord() : instruction.flags().get(0);
    Span oldDefs = new Span(placed.span().start(), placed.span(head).start());
    Span oldOperands =
        placed
            .span(map.operand(map.tagOf(Field.DEOPT_COUNT)))
            .union(placed.span(map.operand(map.end() - 1)));
    return Stream.of(
            new Edit(oldDefs, defs.isEmpty() ? "" : String.join(", ", defs) + " = ", reason),
            new Edit(oldOperands, String.join(", ", operands), reason))
        .filter(edit -> !scope.source().slice(edit.span()).equals(edit.replacement()))
        .toList();
  }

  private List<Entry> entries(Section section) {
    return Objects.requireNonNull(sections.get(section));
  }

  private static String counted(int count) {
    return StackMaps.CONSTANT_TAG + ", " + count;
  }

  /** The old layout repeats a pointer in each pair; today it stands once and the map names it. */
  private void pairOldRecords() {
    Map<String, Entry> distinct = new LinkedHashMap<>();
    List<Entry> inTurn =
        entries(Section.GC_POINTERS).stream()
            .map(entry -> distinct.computeIfAbsent(entry.text.replace("killed ", ""), key -> entry))
            .toList();
    for (int i = 0; i + 1 < inTurn.size(); i += 2) {
      pairs.add(new Pair(inTurn.get(i), inTurn.get(i + 1)));
    }
    sections.put(Section.GC_POINTERS, new ArrayList<>(distinct.values()));
  }
}
