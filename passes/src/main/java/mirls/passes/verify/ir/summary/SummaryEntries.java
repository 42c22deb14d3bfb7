package mirls.passes.verify.ir.summary;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mirls.grammar.file.Language;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.Metadata;
import mirls.grammar.syntax.WordLists;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Severity;
import mirls.grammar.text.Span;
import mirls.grammar.text.Wording;
import mirls.passes.check.Findings;
import mirls.passes.scope.IrScope;

/** Marks the first field of a summary entry that is missing, misplaced or of the wrong kind. */
public final class SummaryEntries {
  static final WordLists TABLE = new WordLists(SummaryEntries.class, "summary-fields.txt");

  /** One position in a list, with the kinds that each name may have there. */
  private record Slot(Map<String, List<String>> kinds, boolean isNeeded, boolean repeats) {
    static Slot read(String written) {
      Map<String, List<String>> kinds = new LinkedHashMap<>();
      for (String choice : written.replace("?", "").replace("+", "").split("\\|", -1)) {
        int equals = choice.indexOf('=');
        kinds
            .computeIfAbsent(choice.substring(0, equals), name -> new ArrayList<>())
            .add(choice.substring(equals + 1));
      }
      return new Slot(
          kinds, !written.endsWith("?"), written.endsWith("?") || written.endsWith("+"));
    }
  }

  private static final Map<String, List<Slot>> LISTS =
      TABLE.names().stream()
          .filter(name -> !name.endsWith("-word"))
          .collect(
              Collectors.toMap(
                  name -> name, name -> TABLE.get(name).stream().map(Slot::read).toList()));

  private final IrScope scope;

  private SummaryEntries(IrScope scope) {
    this.scope = scope;
  }

  /** llc skips a summary, so one in MIR is never read. */
  public static void check(
      IrScope scope, Placed<Entity.MetadataDefinition> placed, Findings findings) {
    if (placed.node().name().text().startsWith("^")
        && placed.node().node() instanceof Metadata.Specialized entry
        && scope.environment().language() == Language.IR) {
      new SummaryEntries(scope).inList("entry", entry).ifPresent(findings::add);
    }
  }

  private Optional<Diagnostic> inList(String list, Metadata.Specialized group) {
    List<Slot> slots = Objects.requireNonNull(LISTS.get(list));
    List<Slot> needed = slots.stream().filter(Slot::isNeeded).toList();
    for (int index = 0; index < group.fields().size(); index++) {
      Metadata.Field field = group.fields().get(index);
      List<Slot> open =
          index < needed.size()
              ? List.of(needed.get(index))
              : slots.stream().filter(Slot::repeats).toList();
      Optional<Diagnostic> fault =
          open.stream()
              .flatMap(it -> Stream.ofNullable(it.kinds.get(field.name())))
              .findFirst()
              .map(kinds -> inValue(kinds, field.value()))
              .orElseGet(() -> Optional.of(misplaced(field, open, slots)));
      if (fault.isPresent()) {
        return fault;
      }
    }
    Span end = scope.entity().span(group);
    return needed.stream()
        .skip(group.fields().size())
        .findFirst()
        .map(
            slot ->
                Diagnostic.error(
                    new Span(end.end() - 1, end.end()),
                    Code.IR_SUMMARY,
                    "expected " + namesOf(List.of(slot)) + " before this"));
  }

  /** A name that no place of the list has may be that of a newer LLVM. */
  private Diagnostic misplaced(Metadata.Field field, List<Slot> open, List<Slot> all) {
    boolean isKnown =
        field.name().isEmpty() || all.stream().anyMatch(it -> it.kinds.containsKey(field.name()));
    Span whole = scope.entity().span(field);
    return new Diagnostic(
        field.name().isEmpty()
            ? whole
            : new Span(whole.start(), whole.start() + field.name().length()),
        isKnown ? Severity.ERROR : Severity.WARNING,
        Code.IR_SUMMARY,
        "expected "
            + (open.isEmpty() ? "')'" : namesOf(open))
            + ", found "
            + (field.name().isEmpty() ? "a value without a name" : "'" + field.name() + "'"));
  }

  private static String namesOf(List<Slot> slots) {
    return Wording.oneOf(
        slots.stream()
            .flatMap(it -> it.kinds.keySet().stream())
            .map(name -> name.isEmpty() ? "a value" : "'" + name + "'")
            .toList());
  }

  private Optional<Diagnostic> inValue(List<String> kinds, Metadata value) {
    if (value instanceof Metadata.Specialized group
        && group.kind().isEmpty()
        && LISTS.containsKey(kinds.get(0))) {
      return inList(kinds.get(0), group);
    }
    return new SummaryValues(scope, value).fault(kinds);
  }
}
