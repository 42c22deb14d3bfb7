package mirls.passes.statepoint.pointers;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Statement;
import mirls.grammar.text.Edit;
import mirls.grammar.text.LineEdits;
import mirls.grammar.text.Placed;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Local;
import mirls.passes.flow.Site;
import mirls.passes.scope.IrScope;

/** Collects new instructions by where they go, and puts those of one place in a legal order. */
final class Insertions {
  private final IrScope scope;
  private final IrFlow flow;
  private final Map<Site, List<String>> phis = new LinkedHashMap<>();
  private final Map<Site, List<String>> first = new LinkedHashMap<>();
  private final Map<Site, List<String>> before = new LinkedHashMap<>();
  private final Map<Site, List<String>> after = new LinkedHashMap<>();
  private final List<Local> numbered = new ArrayList<>();

  Insertions(IrScope scope) {
    this.scope = scope;
    this.flow = IrFlow.of(scope);
  }

  void phi(int block, String text) {
    add(phis, firstNonPhi(block), text);
  }

  /** After the phis and the landing pad of a block. */
  void atStartOf(int block, String text) {
    Site site = firstNonPhi(block);
    add(site.opcode() == Opcode.LANDINGPAD ? after : first, site, text);
  }

  void before(Site site, String text) {
    add(before, site, text);
  }

  void after(Site site, String text) {
    add(after, site, text);
  }

  void keepNumberAfter(Site removed) {
    flow.numberedAfter(removed.name()).ifPresent(numbered::add);
  }

  /** The new phis of a block, for the caller to write. */
  List<String> takePhis(int block) {
    return new ArrayList<>(Objects.requireNonNullElse(phis.remove(firstNonPhi(block)), List.of()));
  }

  List<Edit> edits(String reason) {
    SourceText source = scope.source();
    Map<Integer, Span> records = debugRecordsByInstruction();
    List<Edit> edits = new ArrayList<>();
    numbered.stream()
        .filter(Local::isBlock)
        .map(it -> LineEdits.insertBefore(source, it.span(), it.name().substring(1) + ":", reason))
        .forEach(edits::add);
    for (Map<Site, List<String>> group : List.of(phis, first, before)) {
      group.forEach(
          (site, lines) -> {
            Span own = site.placed().span();
            Span next = records.getOrDefault(own.start(), own);
            edits.add(LineEdits.insertBefore(source, next, join(next, lines), reason));
          });
    }
    after.forEach(
        (site, lines) -> {
          Span own = site.placed().span();
          edits.add(LineEdits.insertAfter(source, own, join(own, lines), reason));
        });
    numbered.stream()
        .filter(it -> !it.isBlock())
        .map(it -> Edit.insert(it.span().start(), it.name() + " = ", reason))
        .forEach(edits::add);
    return edits;
  }

  /** Lines that are indented like a statement. */
  String join(Span statement, List<String> lines) {
    SourceText source = scope.source();
    return String.join(source.lineBreak() + source.indentationAt(statement.start()), lines);
  }

  /** A debug record belongs to the instruction below it, and no phi may have one. */
  private Map<Integer, Span> debugRecordsByInstruction() {
    Map<Integer, Span> records = new HashMap<>();
    Span run = null;
    for (Placed<Statement> statement : scope.statements(Statement.class)) {
      if (statement.node() instanceof Statement.DebugRecord) {
        run = run == null ? statement.span() : run;
      } else if (run != null) {
        records.put(statement.span().start(), run);
        run = null;
      }
    }
    return records;
  }

  private Site firstNonPhi(int block) {
    return flow.blocks().get(block).firstNonPhi().orElseThrow();
  }

  private static void add(Map<Site, List<String>> group, Site site, String text) {
    group.computeIfAbsent(site, key -> new ArrayList<>()).add(text);
  }
}
