package mirls.passes.describe;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import mirls.grammar.file.Language;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.FunctionDefinition;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Statement;
import mirls.grammar.ir.Type;
import mirls.grammar.ir.Value;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Span;
import mirls.grammar.text.Token;
import mirls.passes.describe.Description.Part;
import mirls.passes.describe.Description.Prose;
import mirls.passes.glossary.Glossary;
import mirls.passes.scope.IrScope;
import mirls.passes.types.Types;

/** Decides what kind of word stands at an offset of IR. */
record IrWords(
    IrScope scope, Optional<Placed<Statement>> statement, Surroundings around, Phrase phrase) {
  static Optional<Description> at(IrScope scope, int offset) {
    Optional<Placed<Statement>> statement = scope.statementAt(offset);
    Placed<Entity> entity = scope.entity();
    if (statement.isEmpty()
        && entity.node() instanceof FunctionDefinition function
        && function.body().indexAt(offset - entity.origin()) >= 0) {
      return Optional.empty();
    }
    Surroundings around = new Surroundings(scope, statement, offset);
    int reach = around.type().map(Span::end).orElse(offset + Phrase.REACH);
    int end = Math.min(reach, statement.map(Placed::span).orElse(entity.span()).end());
    return Phrase.at(scope, Language.IR, new Span(around.nearestStart(), end), offset)
        .flatMap(phrase -> new IrWords(scope, statement, around, phrase).describe());
  }

  private Optional<Description> describe() {
    Token token = phrase.token();
    if (around.type().isPresent()) {
      return TypeWords.of(phrase);
    }
    Description found =
        Qualifiers.at(scope, around, token)
            .orElseGet(() -> new Description(token.span(), parts(token)));
    return Description.of(found.span(), found.parts());
  }

  private List<Part> parts(Token token) {
    return switch (token.kind()) {
      case WORD -> keyword(token);
      case NAME -> name(token);
      case KEY ->
          statement.map(Placed::node).orElse(null) instanceof Statement.Label label
              ? BlockWords.of(scope, label.name())
              : List.of();
      case NUMBER ->
          around
              .operand()
              .map(
                  it ->
                      Description.hexFloat(token.text(), Types.of(scope).normal(it.node().type())))
              .orElse(List.of());
      case STRING -> bundle(token);
      default -> List.of();
    };
  }

  private List<Part> name(Token token) {
    Entity entity = scope.entity().node();
    if (token.text().startsWith("@")) {
      return GlobalWords.of(scope, token.text(), call().filter(it -> isCallee(it, token)));
    } else if (!token.text().startsWith("%")) {
      return MetadataWords.of(phrase);
    } else if (entity instanceof Entity.TypeDefinition definition) {
      return TypeLayout.of(scope, new Type.Named(definition.name().text()));
    }
    return around.operation().stream()
        .flatMap(
            it ->
                it.node() instanceof Instruction instruction
                    ? instruction.blocks().stream().map(it::with)
                    : Stream.empty())
        .filter(block -> block.span().equals(token.span()))
        .flatMap(block -> BlockWords.of(scope, block.node().text()).stream())
        .toList();
  }

  private List<Part> keyword(Token token) {
    String word = token.text();
    if (isOpcode(token)) {
      List<Part> sentence =
          Glossary.WORDS.sentence("instruction", word).<Part>map(Prose::new).stream().toList();
      return Description.joined(
          sentence,
          call()
              .map(it -> GlobalWords.intrinsic(scope, it.calleeName(), it.arguments().size()))
              .orElse(List.of()));
    }
    // Elsewhere, 'none', 'null' and 'asm' mean other things.
    if (isBroken()
        || (around.isInMetadata() && !word.equals("distinct"))
        || phrase.text(-1).equals("module")) {
      return List.of();
    }
    return Stream.of(placeOfWords(), "keyword")
        .map(place -> Description.entry(place, word))
        .filter(parts -> !parts.isEmpty())
        .findFirst()
        .orElse(List.of());
  }

  private boolean isBroken() {
    Entity entity = scope.entity().node();
    return statement
        .map(it -> it.node() instanceof Statement.Broken)
        .orElseGet(
            () ->
                entity instanceof Entity.Broken
                    || (entity instanceof FunctionDefinition && scope.signature() == null));
  }

  private String placeOfWords() {
    if (scope.entity().node() instanceof Entity.Comdat) {
      return "comdat";
    } else if (around
        .operand()
        .filter(it -> it.node().value() instanceof Value.InlineAsm)
        .isPresent()) {
      return "asm";
    } else if (phrase.token().is("void") || phrase.token().is("label")) {
      return "type";
    }
    // Only the words that are no modifiers are left, and those take no arguments.
    return around.operation().map(it -> it.node().opcode().keyword()).orElse("");
  }

  private boolean isOpcode(Token token) {
    if (statement.map(Placed::node).orElse(null) instanceof Statement.Broken broken) {
      return broken.opcode() != null && token.is(broken.opcode().keyword());
    }
    return around.operation().filter(it -> token.is(it.node().opcode().keyword())).isPresent();
  }

  private List<Part> bundle(Token token) {
    return call().stream()
        .flatMap(call -> call.bundles().stream())
        .filter(bundle -> statement.orElseThrow().span(bundle.tag()).equals(token.span()))
        .flatMap(bundle -> Description.entry("bundle", bundle.tag().text()).stream())
        .toList();
  }

  private Optional<Instruction.Call> call() {
    return around
        .operation()
        .map(it -> it.node() instanceof Instruction found ? found.call() : null);
  }

  private boolean isCallee(Instruction.Call call, Token token) {
    return statement.orElseThrow().span(call.callee()).equals(token.span());
  }
}
