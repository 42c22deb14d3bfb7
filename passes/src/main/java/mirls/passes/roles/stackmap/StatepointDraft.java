package mirls.passes.roles.stackmap;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.text.Edit;
import mirls.grammar.text.ListEdits;
import mirls.grammar.text.Node;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Span;
import mirls.passes.roles.stackmap.StackMap.Field;
import mirls.passes.roles.stackmap.StackMap.Section;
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
    this(scope, placed, StackMaps.of(scope).decode(placed.node()));
  }

  public StatepointDraft(MirScope scope, Placed<MachineInstruction> placed, StackMap map) {
    this.scope = scope;
    this.placed = placed;
    this.map = map;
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

  /** Whether a draft says what the text does, so that writing it back changes no meaning. */
  public static boolean canHold(StackMap map) {
    return canRetie(map) && Ties.areRight(map);
  }

  /** Whether a draft can be made: all is decoded, and the gc map names what exists. */
  public static boolean canRetie(StackMap map) {
    return map.isStatepoint()
        && map.fault() == null
        && map.instruction().defCount() <= map.gcRegisters().size()
        && map.pairHalves().stream().allMatch(index -> map.gcPointerNamedBy(index).isPresent());
  }

  public Entry entry(StackMapRecord record) {
    return byRecord.computeIfAbsent(
        record,
        key -> {
          Span span = span(record.first(), record.last());
          String text =
              scope.source().slice(span).replaceFirst("\\s*\\(\\s*tied-def\\s+\\d+\\s*\\)", "");
          return new Entry(text, record.kind() == StackMapRecord.Kind.REGISTER);
        });
  }

  /** A gc pointer is added as its own base. */
  public void add(Section section, Entry entry) {
    entries(section).add(entry);
    if (section == Section.GC_POINTERS) {
      pairWithItself(entry);
    }
  }

  public void pairWithItself(Entry pointer) {
    pairs.add(new Pair(pointer, pointer));
  }

  /**
   * Gives def K to the K-th of these gc pointers. As LLVM goes by position, they move before the
   * other registers; the pairs follow them, so the emitted stack map stays the same.
   */
  public void tie(List<Entry> pointers) {
    List<Entry> all = entries(Section.GC_POINTERS);
    all.forEach(Entry::untie);
    for (int def = 0; def < pointers.size(); def++) {
      pointers.get(def).def = scope.text(placed, map.operand(def));
    }
    Iterator<Entry> inOrder =
        Stream.concat(
                pointers.stream(), all.stream().filter(it -> it.isRegister && it.def.isEmpty()))
            .toList()
            .iterator();
    all.replaceAll(entry -> entry.isRegister ? inOrder.next() : entry);
  }

  /** A gc pointer goes with every pair that names it. */
  public void remove(Section section, Entry entry) {
    entries(section).remove(entry);
    pairs.removeIf(pair -> pair.base == entry || pair.derived == entry);
  }

  /** Edits of the operands that differ, which leave spacing and comments between them alone. */
  public List<Edit> edits(String reason) {
    ListEdits edits = new ListEdits(scope.source(), reason);
    List<String> defs = new ArrayList<>();
    Map<Section, List<String>> texts = new EnumMap<>(Section.class);
    for (Section section : SECTIONS) {
      texts.put(section, entries(section).stream().map(entry -> text(entry, defs)).toList());
    }
    rewriteDefs(edits, defs);
    List<String> lacking = new ArrayList<>();
    texts.forEach(
        (section, records) -> {
          if (map.indexOf(section.count()) >= 0) {
            rewrite(edits, section.count(), spans(map.records(section)), records);
          } else {
            lacking.add(counted(records.size()));
            lacking.addAll(records);
          }
        });
    if (map.form() == StackMap.Form.STATEPOINT) {
      List<Span> written = map.pairs().stream().map(it -> span(it.base(), it.derived())).toList();
      rewrite(edits, Field.MAP_COUNT, written, pairTexts());
    } else {
      lacking.add(counted(pairs.size()));
      lacking.addAll(pairTexts());
      List<Span> written = new ArrayList<>(spans(map.records(Section.GC_POINTERS)));
      written.addAll(spans(map.records(Section.ALLOCAS)));
      List<StackMapRecord> deopt = map.records(Section.DEOPT);
      int before =
          deopt.isEmpty() ? map.indexOf(Field.DEOPT_COUNT) : deopt.get(deopt.size() - 1).last();
      edits.rewrite(span(before, before).end(), written, lacking);
    }
    return edits.all();
  }

  private static String text(Entry entry, List<String> defs) {
    if (entry.def.isEmpty()) {
      return entry.text;
    }
    defs.add(entry.def);
    return entry.text + "(tied-def " + (defs.size() - 1) + ")";
  }

  private List<String> pairTexts() {
    Map<Entry, Integer> positions = new HashMap<>();
    entries(Section.GC_POINTERS).forEach(entry -> positions.put(entry, positions.size()));
    return pairs.stream()
        .map(pair -> positions.get(pair.base) + ", " + positions.get(pair.derived))
        .toList();
  }

  private void rewrite(ListEdits edits, Field count, List<Span> written, List<String> wanted) {
    Span number = span(map.indexOf(count), map.indexOf(count));
    if (written.size() != wanted.size()) {
      edits.replace(number, Integer.toString(wanted.size()));
    }
    edits.rewrite(number.end(), written, wanted);
  }

  private void rewriteDefs(ListEdits edits, List<String> defs) {
    MachineInstruction instruction = placed.node();
    if (defs.size() < instruction.defCount()) {
      Node head =
          instruction.flags().isEmpty() ? instruction.opcodeWord() : instruction.flags().get(0);
      edits.replace(
          new Span(placed.span().start(), placed.span(head).start()),
          defs.isEmpty() ? "" : String.join(", ", defs) + " = ");
    }
  }

  private List<Span> spans(List<StackMapRecord> records) {
    return records.stream().map(record -> span(record.first(), record.last())).toList();
  }

  private Span span(int first, int last) {
    return placed.span(map.operand(first)).union(placed.span(map.operand(last)));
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
