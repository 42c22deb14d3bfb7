package mirls.server.features.navigation;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.Instruction;
import mirls.grammar.mir.Yaml;
import mirls.grammar.text.Node;
import mirls.grammar.text.Placed;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import mirls.grammar.text.Token;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Analysis;
import mirls.passes.scope.IrScope;
import mirls.passes.scope.MirScope;
import mirls.passes.scope.Scope;
import mirls.server.features.checks.CheckName;
import mirls.server.features.checks.CheckNames;

/** Colours tokens by what they are. In comments, only the prefixes and variables of FileCheck. */
public final class Colours {
  private static final Pattern IR_TYPE =
      Pattern.compile(
          "i\\d+|ptr|void|label|metadata|token|half|b?float|double|x86_(fp80|amx)|(ppc_)?fp128");
  private static final Pattern MACHINE_TYPE = Pattern.compile("[isp]\\d+|half|b?float|double");

  /** To colour more would mean parsing it all. The editor's own grammar stands in. */
  private static final int LONGEST_OF_A_DUMP = 4 << 20;

  private final Scope scope;
  private final Span range;
  private final List<Colour> colours;
  private final Set<String> parameters = new HashSet<>();

  private Colours(Scope scope, Span range, List<Colour> colours) {
    this.scope = scope;
    this.range = range;
    this.colours = colours;
    if (scope instanceof IrScope ir && ir.signature() != null) {
      ir.signature().parameters().stream()
          .flatMap(parameter -> Stream.ofNullable(parameter.name()))
          .forEach(name -> parameters.add(name.text()));
    }
  }

  /** In source order. */
  public static List<Colour> within(Analysis analysis, Span range, Workers workers) {
    List<Colour> colours = new ArrayList<>();
    if (analysis.file().dump().isPresent() && range.length() > LONGEST_OF_A_DUMP) {
      return colours;
    }
    analysis.scopes(range, workers).forEach(scope -> new Colours(scope, range, colours).unit());
    for (CheckName name : new CheckNames(analysis.test().checks()).within(range)) {
      Colour.Kind kind =
          name.kind() == CheckName.Kind.PREFIX ? Colour.Kind.OPCODE : Colour.Kind.PARAMETER;
      colours.add(new Colour(name.span(), kind, name.defines()));
    }
    colours.sort(Comparator.comparingInt(colour -> colour.span().start()));
    return withoutOverlaps(colours);
  }

  /** FileCheck finds a directive in code too. */
  private static List<Colour> withoutOverlaps(List<Colour> sorted) {
    List<Colour> kept = new ArrayList<>(sorted.size());
    for (Colour colour : sorted) {
      if (kept.isEmpty() || kept.get(kept.size() - 1).span().end() <= colour.span().start()) {
        kept.add(colour);
      }
    }
    return kept;
  }

  private void unit() {
    if (scope instanceof MirScope mir) {
      if (!mir.isListing()) {
        YamlOccurrences.entries(mir).forEach(this::keys);
      }
      for (Occurrence found : YamlOccurrences.within(mir, range)) {
        if (found.form() != Occurrence.Form.SUFFIX || found.symbol().kind() != Symbol.Kind.LOCAL) {
          add(found.span(), kindOf(found.symbol(), Set.of()), found.role() != Occurrence.Role.USE);
        }
      }
    }
    Passage.forEach(scope, range, span -> passage(Passage.of(scope, span)));
  }

  private void keys(Placed<? extends Node> placed) {
    if (placed.node() instanceof Yaml.Entry entry) {
      add(placed.span(entry.keyWord()), Colour.Kind.PROPERTY, false);
      keys(placed.with(entry.value()));
    } else if (placed.node() instanceof Yaml.Mapping mapping) {
      mapping.entries().forEach(entry -> keys(placed.with(entry)));
    } else if (placed.node() instanceof Yaml.Sequence sequence) {
      sequence.items().forEach(item -> keys(placed.with(item)));
    }
  }

  private void passage(Passage passage) {
    Map<Integer, Occurrence> byStart = new HashMap<>();
    passage.occurrences().forEach(found -> byStart.put(found.span().start(), found));
    Set<String> blocks = new HashSet<>();
    int opcode = -1;
    if (scope instanceof MirScope) {
      opcode = MachineLine.opcode(passage.tokens()).map(Token::start).orElse(-1);
    } else if (!passage.tokens().isEmpty()) {
      Optional<Placed<Instruction>> instruction =
          ((IrScope) scope).instructionAt(passage.tokens().get(passage.tokens().size() - 1).end());
      instruction.ifPresent(it -> it.node().blocks().forEach(block -> blocks.add(block.text())));
      opcode = instruction.map(it -> it.span(it.node().opcodeWord()).start()).orElse(-1);
    }
    for (int index = 0; index < passage.tokens().size(); index++) {
      Token token = passage.tokens().get(index);
      Occurrence found = byStart.get(token.start());
      if (found != null && found.form() != Occurrence.Form.IMPLIED) {
        boolean isBlock = token.kind() == Token.Kind.KEY || token.text().startsWith("%ir-block.");
        add(
            token.span(),
            isBlock ? Colour.Kind.BLOCK : kindOf(found.symbol(), blocks),
            found.role() == Occurrence.Role.DEFINITION);
      } else if (token.kind() != Token.Kind.PUNCTUATION) {
        add(
            token.span(),
            token.start() == opcode ? Colour.Kind.OPCODE : kindOf(passage, index),
            false);
      }
    }
  }

  private Colour.Kind kindOf(Symbol symbol, Set<String> blocks) {
    return switch (symbol.kind()) {
      case GLOBAL ->
          scope.symbols().find(symbol.name()) instanceof Entity.Global
              ? Colour.Kind.GLOBAL
              : Colour.Kind.FUNCTION;
      case LOCAL ->
          blocks.contains(symbol.name())
              ? Colour.Kind.BLOCK
              : parameters.contains(symbol.name()) ? Colour.Kind.PARAMETER : Colour.Kind.VALUE;
      case TYPE -> Colour.Kind.TYPE;
      case METADATA, SUMMARY, ATTRIBUTE_GROUP -> Colour.Kind.METADATA;
      case VIRTUAL_REGISTER -> Colour.Kind.VALUE;
      case PHYSICAL_REGISTER -> Colour.Kind.PHYSICAL_REGISTER;
      case MACHINE_BLOCK -> Colour.Kind.BLOCK;
      case COMDAT, STACK_OBJECT, FIXED_STACK_OBJECT, CONSTANT, JUMP_TABLE -> Colour.Kind.GLOBAL;
    };
  }

  private Colour.Kind kindOf(Passage passage, int index) {
    Token token = passage.tokens().get(index);
    return switch (token.kind()) {
      case NUMBER -> Colour.Kind.NUMBER;
      case STRING -> Colour.Kind.STRING;
      case KEY -> Colour.Kind.PROPERTY;
      case NAME -> token.text().startsWith("&") ? Colour.Kind.FUNCTION : Colour.Kind.METADATA;
      case MACHINE_NAME ->
          token.text().startsWith("$") ? Colour.Kind.PHYSICAL_REGISTER : Colour.Kind.PROPERTY;
      default ->
          scope instanceof MirScope
              ? machineWord(passage, index)
              : typeOrKeyword(IR_TYPE, token.text());
    };
  }

  private static Colour.Kind machineWord(Passage passage, int index) {
    if (passage.text(index).startsWith(".")) {
      return Colour.Kind.PROPERTY;
    }
    boolean isClass = passage.text(index - 1).equals(":");
    return isClass ? Colour.Kind.TYPE : typeOrKeyword(MACHINE_TYPE, passage.text(index));
  }

  private static Colour.Kind typeOrKeyword(Pattern types, String word) {
    return types.matcher(word).matches() ? Colour.Kind.TYPE : Colour.Kind.KEYWORD;
  }

  private void add(Span span, Colour.Kind kind, boolean defines) {
    SourceText source = scope.source();
    if (span.length() > 0
        && span.touches(range)
        && span.end() <= source.lineEnd(source.lineOf(span.start()))) {
      colours.add(new Colour(span, kind, defines));
    }
  }
}
