package mirls.server.features.navigation;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Predicate;
import mirls.grammar.file.ParsedModule;
import mirls.grammar.ir.Names;
import mirls.grammar.mir.MachineFunction;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Analysis;
import mirls.passes.scope.IrScope;
import mirls.passes.scope.MirScope;
import mirls.passes.scope.Scope;
import mirls.passes.tables.PhysicalRegister;
import mirls.passes.tables.Target;

/**
 * Finds where symbols are written. Definitions, references, highlights and renames rest on this.
 */
public record Occurrences(Analysis analysis, Workers workers) {
  /** Where a block may be named outside its function. */
  private static final List<String> BLOCK_MENTIONS = List.of("blockaddress", "uselistorder_bb");

  /** A cursor between two names is on the one that it precedes. */
  public Optional<Occurrence> at(int offset) {
    List<Occurrence> touching = new ArrayList<>();
    scan(Span.at(offset), "", it -> it.span().touches(offset), touching);
    return touching.stream().min(Comparator.comparing(it -> it.span().end() == offset));
  }

  /** All occurrences of the same symbol, in source order; for a register, of its aliases too. */
  public List<Occurrence> like(Occurrence known) {
    Symbol symbol = known.symbol();
    boolean hasOneSpelling =
        symbol.kind() != Symbol.Kind.PHYSICAL_REGISTER
            && symbol.kind() != Symbol.Kind.COMDAT
            && !symbol.name().contains("\"");
    return near(known, hasOneSpelling ? symbol.unprefixed() : "", sameAs(known));
  }

  /** Those that pass a test, wherever the symbol of a known one could be written. */
  List<Occurrence> near(Occurrence known, String needle, Predicate<Symbol> wanted) {
    SortedSet<Occurrence> found = new TreeSet<>(Comparator.comparingInt(it -> it.span().start()));
    for (Span range : reach(known)) {
      scan(range, needle, it -> wanted.test(it.symbol()), found);
    }
    return List.copyOf(found);
  }

  Optional<Scope> scopeAt(int offset) {
    return analysis.scopes(Span.at(offset), workers).reduce((earlier, later) -> later);
  }

  ParsedModule moduleOf(Occurrence occurrence) {
    return analysis.file().moduleAt(occurrence.span().start() + 1).orElseThrow();
  }

  /** The function of IR that has a name, with its body. */
  Optional<IrScope> irFunction(ParsedModule module, String name) {
    return module
        .ir()
        .definition(name)
        .flatMap(entity -> scopeAt(entity.span().start() + 1))
        .filter(IrScope.class::isInstance)
        .map(IrScope.class::cast);
  }

  /**
   * For speed, skips the statements that hold neither a needle nor an escape that could hide it.
   */
  static void forEach(Scope scope, Span range, String needle, Consumer<Occurrence> visit) {
    if (scope instanceof MirScope mir) {
      YamlOccurrences.within(mir, range).forEach(visit);
    }
    Passage.forEach(
        scope,
        range,
        span -> {
          String text = scope.source().slice(span);
          if (text.contains(needle) || text.contains("\\")) {
            Passage.of(scope, span).occurrences().forEach(visit);
          }
        });
  }

  private void scan(
      Span range, String needle, Predicate<Occurrence> wanted, Collection<Occurrence> found) {
    Consumer<Occurrence> collect =
        it -> {
          if (wanted.test(it)) {
            found.add(it);
          }
        };
    analysis.scopes(range, workers).forEach(scope -> forEach(scope, range, needle, collect));
  }

  private Predicate<Symbol> sameAs(Occurrence known) {
    Symbol symbol = known.symbol();
    if (symbol.kind() == Symbol.Kind.PHYSICAL_REGISTER
        && scopeAt(known.span().start()).orElse(null) instanceof MirScope scope) {
      Target target = scope.target();
      Optional<PhysicalRegister> register = target.register(symbol.name());
      if (register.isPresent()) {
        return other ->
            other.kind() == symbol.kind()
                && (other.equals(symbol)
                    || target.register(other.name()).filter(register.get()::overlaps).isPresent());
      }
    }
    return symbol::equals;
  }

  private List<Span> reach(Occurrence known) {
    ParsedModule module = moduleOf(known);
    String owner = known.symbol().owner();
    if (owner.isEmpty()) {
      return List.of(inside(module.range()));
    }
    List<Span> ranges = new ArrayList<>();
    scopeAt(known.span().start())
        .map(
            it -> it instanceof MirScope mir ? mir.placed().span() : ((IrScope) it).entity().span())
        .ifPresent(ranges::add);
    if (known.symbol().kind() == Symbol.Kind.LOCAL) {
      module.ir().definition(owner).ifPresent(function -> ranges.add(function.span()));
      module.machineFunctions().all(0, MachineFunction.class).stream()
          .filter(function -> Names.of('@', function.node().name()).equals(owner))
          .forEach(function -> ranges.add(function.span()));
      BLOCK_MENTIONS.forEach(word -> ranges.addAll(linesWith(word, module.range())));
    }
    return ranges.stream().distinct().map(Occurrences::inside).toList();
  }

  /** Without its ends, which its neighbours touch. */
  private static Span inside(Span span) {
    return span.length() < 2 ? span : new Span(span.start() + 1, span.end() - 1);
  }

  private List<Span> linesWith(String word, Span range) {
    SourceText source = analysis.file().source();
    List<Span> lines = new ArrayList<>();
    int at = source.content().indexOf(word, range.start());
    while (at >= 0 && at < range.end()) {
      Span line = source.line(source.lineOf(at));
      lines.add(line);
      at = source.content().indexOf(word, line.end());
    }
    return lines;
  }
}
