package mirls.server.features.navigation;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.Names;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Signature;
import mirls.grammar.ir.Statement;
import mirls.grammar.ir.Value;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Token;
import mirls.grammar.text.Word;
import mirls.passes.flow.Contents;
import mirls.passes.scope.IrScope;
import org.jspecify.annotations.Nullable;

/** Says which symbol each name in a passage of IR is. */
final class IrOccurrences {
  private final IrScope scope;
  private final Passage passage;
  private final @Nullable Word entityName;
  private @Nullable Set<Integer> localStarts;

  private IrOccurrences(IrScope scope, Passage passage) {
    this.scope = scope;
    this.passage = passage;
    this.entityName = scope.entity().node().name();
  }

  static List<Occurrence> in(IrScope scope, Passage passage) {
    IrOccurrences reader = new IrOccurrences(scope, passage);
    List<Occurrence> found = new ArrayList<>();
    for (int index = 0; index < passage.tokens().size(); index++) {
      reader.read(index).ifPresent(found::add);
    }
    return found;
  }

  private Optional<Occurrence> read(int index) {
    Token token = passage.tokens().get(index);
    return switch (token.kind()) {
      case NAME -> name(token, index);
      case KEY -> label(token);
      case WORD -> impliedComdat(token, index);
      default -> Optional.empty();
    };
  }

  private Optional<Occurrence> name(Token token, int index) {
    boolean namesEntity =
        entityName != null && scope.entity().span(entityName).start() == token.start();
    boolean numbered = Names.isNumbered(token.text());
    Symbol.Kind kind =
        switch (token.text().charAt(0)) {
          case '@' -> Symbol.Kind.GLOBAL;
          case '$' -> Symbol.Kind.COMDAT;
          case '^' -> Symbol.Kind.SUMMARY;
          case '%' -> Symbol.Kind.TYPE;
          case '#' -> numbered ? Symbol.Kind.ATTRIBUTE_GROUP : null;
          case '!' -> numbered || namesEntity ? Symbol.Kind.METADATA : null;
          default -> null;
        };
    if (kind == null) {
      return Optional.empty();
    }
    String written = token.text().substring(1);
    Symbol symbol = Symbol.written(kind, "", written);
    if (kind == Symbol.Kind.TYPE && !namesEntity) {
      Optional<String> other = passage.functionNamedBefore(index);
      if (other.isPresent() || isLocal(token, symbol.name(), index)) {
        Symbol local = new Symbol(Symbol.Kind.LOCAL, other.orElse(owner()), symbol.name());
        boolean defines = other.isEmpty() && (isHeader() || passage.text(index + 1).equals("="));
        return Optional.of(Occurrence.of(local, token, 1, defines));
      }
    }
    return Optional.of(Occurrence.of(symbol, token, 1, namesEntity));
  }

  /** A type and a value may share a name; only then is the model asked. */
  private boolean isLocal(Token token, String name, int index) {
    if (!isHeader() && scope.symbols().find(name) == null) {
      return true;
    }
    if (localStarts == null) {
      localStarts = isHeader() ? parameterStarts() : valueStarts(token.start());
    }
    return localStarts.contains(token.start())
        || (!isHeader() && passage.text(index + 1).equals("="));
  }

  private boolean isHeader() {
    return passage.span().start() == scope.entity().span().start();
  }

  private Set<Integer> parameterStarts() {
    Signature signature =
        scope.entity().node() instanceof Entity.Declaration it ? it.signature() : scope.signature();
    return Stream.ofNullable(signature)
        .flatMap(it -> it.parameters().stream())
        .flatMap(parameter -> Stream.ofNullable(parameter.name()))
        .map(name -> scope.entity().span(name).start())
        .collect(Collectors.toSet());
  }

  private Set<Integer> valueStarts(int offset) {
    Set<Integer> starts = new HashSet<>();
    for (Placed<Operand> operand : Contents.at(scope, offset).operands()) {
      if (operand.node().value() instanceof Value.Local value) {
        starts.add(operand.span(value).start());
      }
    }
    scope
        .instructionAt(offset)
        .ifPresent(it -> it.node().blocks().forEach(block -> starts.add(it.span(block).start())));
    return starts;
  }

  private Optional<Occurrence> label(Token token) {
    return scope
        .statementAt(token.end())
        .filter(statement -> statement.node() instanceof Statement.Label)
        .map(label -> Symbol.written(Symbol.Kind.LOCAL, owner(), token.text()))
        .map(symbol -> Occurrence.of(symbol, token, 0, true));
  }

  private Optional<Occurrence> impliedComdat(Token token, int index) {
    if (!token.is("comdat") || passage.text(index + 1).equals("(") || !owner().startsWith("@")) {
      return Optional.empty();
    }
    Symbol comdat = new Symbol(Symbol.Kind.COMDAT, "", "$" + owner().substring(1));
    return Optional.of(
        new Occurrence(
            comdat, token.span(), token.span(), Occurrence.Role.USE, Occurrence.Form.IMPLIED));
  }

  private String owner() {
    return entityName == null ? "" : entityName.text();
  }
}
