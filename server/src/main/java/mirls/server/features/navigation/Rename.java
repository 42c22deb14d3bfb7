package mirls.server.features.navigation;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import mirls.grammar.ir.IrModule;
import mirls.grammar.ir.Names;
import mirls.grammar.text.Edit;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Local;
import mirls.passes.scope.MirScope;
import mirls.server.features.RenameRefusal;
import mirls.server.features.checks.PatternRename;
import mirls.server.features.checks.Renamed;

/**
 * Renames a symbol in both languages, or throws {@link RenameRefusal}.
 *
 * <pre>
 * loop:  ...  bb.1.loop:  ...  %ir-block.loop
 * body:  ...  bb.1.body:  ...  %ir-block.body
 * </pre>
 */
public record Rename(Occurrences occurrences) {
  private static final Pattern PLAIN_SCALAR = Pattern.compile("[a-zA-Z_][-\\w.$]*");

  /**
   * What a rename does.
   *
   * @param warning for the user, if that may not be all that the test needs
   */
  public record Outcome(List<Edit> edits, Optional<String> warning) {}

  /** The occurrence at a cursor, if its symbol can be renamed. */
  public Occurrence prepare(int offset) {
    if (!occurrences.analysis().isEditable(offset, occurrences.workers())) {
      throw new RenameRefusal(
          "this part of a log cannot be read back: extract the function, and rename there");
    }
    Occurrence found =
        occurrences
            .at(offset)
            .filter(it -> it.form() != Occurrence.Form.IMPLIED)
            .orElseThrow(() -> new RenameRefusal("there is no name here to rename"));
    Symbol symbol = found.symbol();
    if (symbol.kind() == Symbol.Kind.PHYSICAL_REGISTER) {
      throw new RenameRefusal(
          symbol.name() + " is a register of the target, and cannot be renamed");
    }
    if (NewName.isIntrinsic(symbol)
        || (symbol.kind() == Symbol.Kind.METADATA && !symbol.isNumbered())) {
      throw new RenameRefusal(
          symbol.name() + " has its meaning by its name, and cannot be renamed");
    }
    if (symbol.kind() == Symbol.Kind.LOCAL
        && new Definitions(occurrences).of(found).stream().anyMatch(span -> span.length() == 0)) {
      throw new RenameRefusal(
          symbol.name() + " is not written where it is defined: write its number there first");
    }
    if (found.form() == Occurrence.Form.POSITION) {
      throw new RenameRefusal(
          "this counts the blocks from the top; rename " + symbol.name() + " in the body");
    }
    if (symbol.kind() == Symbol.Kind.LOCAL
        && occurrences.scopeAt(offset).orElse(null) instanceof MirScope
        && occurrences.irFunction(occurrences.moduleOf(found), symbol.owner()).isEmpty()) {
      throw new RenameRefusal(
          symbol.name() + " is a name in the IR of " + symbol.owner() + ", which this file lacks");
    }
    return found;
  }

  /** With those in the patterns of a test. */
  public Outcome to(int offset, String typed) {
    Occurrence start = prepare(offset);
    Symbol old = start.symbol();
    Symbol renamed = NewName.of(old, typed);
    if (renamed.equals(old)) {
      return new Outcome(List.of(), Optional.empty());
    }
    List<Edit> edits = inCode(start, renamed);
    Optional<PatternRename> inPatterns =
        printedKind(old)
            .map(
                kind ->
                    new PatternRename(
                        occurrences.analysis(),
                        new Renamed(
                            kind,
                            old.owner(),
                            old.unprefixed(),
                            renamed.unprefixed(),
                            occurrences.moduleOf(start).range())));
    Set<Integer> starts = edits.stream().map(it -> it.span().start()).collect(Collectors.toSet());
    inPatterns.ifPresent(
        it ->
            it.edits().stream()
                .filter(edit -> !starts.contains(edit.span().start()))
                .forEach(edits::add));
    return new Outcome(edits, inPatterns.flatMap(PatternRename::warning));
  }

  private static Optional<Renamed.Kind> printedKind(Symbol symbol) {
    return Optional.ofNullable(
        switch (symbol.kind()) {
          case GLOBAL -> Renamed.Kind.GLOBAL;
          case LOCAL -> Renamed.Kind.LOCAL;
          case VIRTUAL_REGISTER -> Renamed.Kind.REGISTER;
          case TYPE -> Renamed.Kind.TYPE;
          case COMDAT -> Renamed.Kind.COMDAT;
          default -> null;
        });
  }

  private List<Edit> inCode(Occurrence start, Symbol renamed) {
    Symbol old = start.symbol();
    Map<Symbol, Symbol> changes = new HashMap<>(renumbered(start));
    changes.put(old, renamed);
    // A global whose comdat is implied by its name must keep that comdat.
    Symbol comdat = new Symbol(Symbol.Kind.COMDAT, "", "$" + old.unprefixed());
    boolean isGlobal = old.kind() == Symbol.Kind.GLOBAL;
    List<Edit> edits = new ArrayList<>();
    for (Occurrence found :
        occurrences.near(
            start,
            "",
            it ->
                changes.containsKey(it) || it.equals(renamed) || (isGlobal && it.equals(comdat)))) {
      if (found.symbol().equals(renamed)) {
        throw new RenameRefusal(renamed.name() + " is already in use, on line " + line(found));
      }
      Symbol next = changes.get(found.symbol());
      if ((next != null && found.form() != Occurrence.Form.POSITION)
          || found.form() == Occurrence.Form.IMPLIED) {
        String spelt = spell(next == null ? comdat : next, found);
        edits.add(
            new Edit(found.nameSpan(), spelt, "Rename " + old.name() + " to " + renamed.name()));
      }
    }
    return edits;
  }

  /** When a number gets a name, the later numbers close the gap, as the unwritten ones will. */
  private Map<Symbol, Symbol> renumbered(Occurrence start) {
    Symbol old = start.symbol();
    if (!old.isNumbered()) {
      return Map.of();
    }
    return switch (old.kind()) {
      case LOCAL -> renumberedLocals(start);
      case GLOBAL -> renumberedGlobals(old, occurrences.moduleOf(start).ir());
      default -> Map.of();
    };
  }

  /** LLVM 22 would take the gap, but older ones do not. */
  private static Map<Symbol, Symbol> renumberedGlobals(Symbol old, IrModule module) {
    if (module.hasNamelessGlobal()) {
      throw new RenameRefusal(
          "@\"\" takes its number from the global before it: write its number first");
    }
    Map<Symbol, Symbol> changes = new HashMap<>();
    for (String name : module.names()) {
      if (name.startsWith("@")
          && Names.isNumbered(name)
          && Names.number(name) > Names.number(old.name())) {
        changes.put(
            new Symbol(old.kind(), "", name),
            new Symbol(old.kind(), "", "@" + (Names.number(name) - 1)));
      }
    }
    return changes;
  }

  private Map<Symbol, Symbol> renumberedLocals(Occurrence start) {
    Symbol old = start.symbol();
    List<String> numbers =
        occurrences.irFunction(occurrences.moduleOf(start), old.owner()).stream()
            .flatMap(function -> IrFlow.of(function).locals().stream())
            .map(Local::name)
            .filter(name -> Names.isNumbered(name) && !name.equals(old.name()))
            .toList();
    Map<Symbol, Symbol> changes = new HashMap<>();
    for (int number = 0; number < numbers.size(); number++) {
      if (Names.number(numbers.get(number)) != number) {
        changes.put(
            new Symbol(old.kind(), old.owner(), numbers.get(number)),
            new Symbol(old.kind(), old.owner(), "%" + number));
      }
    }
    return changes;
  }

  private String spell(Symbol symbol, Occurrence place) {
    String name = symbol.unprefixed();
    if (place.form() == Occurrence.Form.NUMBER && !symbol.isNumbered()) {
      throw new RenameRefusal(
          "line "
              + line(place)
              + " has "
              + place.symbol().name()
              + " in the YAML, where LLVM takes only numbers for registers");
    }
    if (place.form() == Occurrence.Form.SUFFIX && name.startsWith("\"")) {
      throw new RenameRefusal("line " + line(place) + " cannot hold a name in quotes");
    }
    return switch (place.form()) {
      case SCALAR ->
          PLAIN_SCALAR.matcher(name).matches() ? name : "'" + name.replace("\"", "") + "'";
      case IMPLIED -> "comdat(" + symbol.name() + ")";
      default -> name;
    };
  }

  private int line(Occurrence occurrence) {
    return occurrences.analysis().file().source().lineOf(occurrence.span().start()) + 1;
  }
}
