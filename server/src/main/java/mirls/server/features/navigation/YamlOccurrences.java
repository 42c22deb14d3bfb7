package mirls.server.features.navigation;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import mirls.grammar.file.Language;
import mirls.grammar.ir.Names;
import mirls.grammar.mir.Yaml;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Span;
import mirls.passes.flow.MachineBlock;
import mirls.passes.flow.MirFlow;
import mirls.passes.scope.MirScope;

/** The symbols in the YAML of a machine function: ids, names, and operands in strings. */
final class YamlOccurrences {
  private static final Map<String, Symbol.Kind> NUMBERS =
      Map.of(
          "registers.id", Symbol.Kind.VIRTUAL_REGISTER,
          "stack.id", Symbol.Kind.STACK_OBJECT,
          "fixedStack.id", Symbol.Kind.FIXED_STACK_OBJECT,
          "constants.id", Symbol.Kind.CONSTANT,
          "jumpTable.entries.id", Symbol.Kind.JUMP_TABLE);
  private static final Set<String> BLOCK_POSITIONS = Set.of("callSites.bb", "calledGlobals.bb");
  private static final Map<String, Symbol.Kind> NAMES =
      Map.of(
          "name", Symbol.Kind.GLOBAL,
          "calledGlobals.callee", Symbol.Kind.GLOBAL,
          "stack.name", Symbol.Kind.LOCAL);

  private final MirScope scope;
  private final Span range;
  private final List<Occurrence> found = new ArrayList<>();

  private YamlOccurrences(MirScope scope, Span range) {
    this.scope = scope;
    this.range = range;
  }

  static List<Occurrence> within(MirScope scope, Span range) {
    YamlOccurrences reader = new YamlOccurrences(scope, range);
    for (Placed<Yaml.Entry> entry : entries(scope)) {
      reader.visit(entry.node().key(), entry.with(entry.node().value()));
    }
    return reader.found;
  }

  static List<Placed<Yaml.Entry>> entries(MirScope scope) {
    return scope.function().properties().all(scope.placed().origin(), Yaml.Entry.class);
  }

  private void visit(String path, Placed<Yaml> value) {
    if (!value.span().touches(range)) {
      return;
    }
    if (value.node() instanceof Yaml.Mapping mapping) {
      mapping.entries().forEach(it -> visit(path + "." + it.key(), value.with(it.value())));
    } else if (value.node() instanceof Yaml.Sequence sequence) {
      sequence.items().forEach(item -> visit(path, value.with(item)));
    } else if (!value.node().text().isEmpty()) {
      scalar(path, value.span(), value.node().text());
    }
  }

  private void scalar(String path, Span span, String text) {
    String owner = MachineOccurrences.ownerOf(scope);
    Symbol.Kind numbered = NUMBERS.get(path);
    Symbol.Kind named = NAMES.get(path);
    if (BLOCK_POSITIONS.contains(path)) {
      blockAt(Names.number("%" + text), span, owner);
    } else if (numbered != null) {
      Occurrence.Role role =
          numbered == Symbol.Kind.VIRTUAL_REGISTER
              ? Occurrence.Role.DECLARATION
              : Occurrence.Role.DEFINITION;
      found.add(
          new Occurrence(
              Symbol.written(numbered, owner, text), span, span, role, Occurrence.Form.NUMBER));
    } else if (named != null) {
      Symbol symbol =
          named == Symbol.Kind.GLOBAL
              ? Symbol.global(Names.of('@', text))
              : new Symbol(named, owner, Names.of('%', text));
      Occurrence.Role role =
          path.equals("name") ? Occurrence.Role.DECLARATION : Occurrence.Role.USE;
      found.add(new Occurrence(symbol, span, span, role, Occurrence.Form.SCALAR));
    } else {
      boolean quoted =
          span.length() > 1 && "'\"".indexOf(scope.source().content().charAt(span.start())) >= 0;
      Span inside = quoted ? new Span(span.start() + 1, span.end() - 1) : span;
      Language language = path.equals("constants.value") ? Language.IR : Language.MIR;
      new Passage(scope, inside, language.tokens(scope.source().content(), inside))
          .occurrences()
          .forEach(it -> found.add(inString(it)));
    }
  }

  private void blockAt(int position, Span span, String owner) {
    List<MachineBlock> blocks = MirFlow.of(scope).blocks();
    if (position >= 0 && position < blocks.size()) {
      String number = Integer.toUnsignedString(blocks.get(position).header().node().number());
      Symbol block = Symbol.written(Symbol.Kind.MACHINE_BLOCK, owner, number);
      found.add(new Occurrence(block, span, span, Occurrence.Role.USE, Occurrence.Form.POSITION));
    }
  }

  /** LLVM reads no named register in a string of YAML. */
  private static Occurrence inString(Occurrence it) {
    return it.symbol().kind() == Symbol.Kind.VIRTUAL_REGISTER
        ? new Occurrence(it.symbol(), it.span(), it.nameSpan(), it.role(), Occurrence.Form.NUMBER)
        : it;
  }
}
