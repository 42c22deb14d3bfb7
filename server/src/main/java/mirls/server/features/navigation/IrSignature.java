package mirls.server.features.navigation;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mirls.grammar.file.Language;
import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.FunctionDefinition;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Signature;
import mirls.grammar.syntax.WordLists;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import mirls.grammar.text.Token;
import mirls.passes.glossary.IntrinsicGuide;
import mirls.passes.roles.OperandRole;
import mirls.passes.roles.explain.IrRoles;
import mirls.passes.scope.IrScope;
import mirls.passes.tables.Intrinsic;

/**
 * The parameters of the function being called, or else the operands of the instruction being typed.
 */
final class IrSignature {
  private static final WordLists FORMS = new WordLists(IrSignature.class, "instruction-forms.txt");

  private IrSignature() {}

  static Optional<OperandHelp> at(IrScope scope, int offset) {
    if (!(scope.entity().node() instanceof FunctionDefinition)) {
      return Optional.empty();
    }
    SourceText source = scope.source();
    int start =
        scope
            .statementAt(offset)
            .map(it -> it.span().start())
            .orElse(source.lineStart(source.lineOf(offset)));
    List<Token> tokens = Language.IR.tokens(source.content(), new Span(start, offset));
    Token keyword =
        tokens.stream()
            .filter(it -> it.kind() == Token.Kind.WORD && Opcode.named(it.text()).isPresent())
            .findFirst()
            .orElse(null);
    if (keyword == null) {
      return Optional.empty();
    }
    String note =
        IrRoles.explainAt(scope, offset)
            .flatMap(it -> it.operandAt(offset))
            .map(OperandRole::summary)
            .orElse("");
    Opcode opcode = Opcode.named(keyword.text()).orElseThrow();
    if (opcode == Opcode.CALL || opcode == Opcode.INVOKE || opcode == Opcode.CALLBR) {
      return call(scope, tokens, offset, note);
    }
    Set<String> form =
        FORMS.get(FORMS.names().contains(keyword.text()) ? keyword.text() : opcode.family().name());
    List<String> names = form.stream().map(name -> name.replace('_', ' ')).toList();
    int active = MachineLine.commas(tokens, new Span(keyword.end(), offset)).size();
    return names.isEmpty()
        ? Optional.empty()
        : Optional.of(help(keyword.text() + " ", names, "", active, note));
  }

  private static Optional<OperandHelp> call(
      IrScope scope, List<Token> tokens, int offset, String note) {
    int depth = 0;
    int opening = 0;
    for (int index = 0; index < tokens.size(); index++) {
      opening = depth == 0 ? index : opening;
      depth += tokens.get(index).nesting();
    }
    if (depth <= 0 || opening == 0 || !tokens.get(opening - 1).text().startsWith("@")) {
      return Optional.empty();
    }
    String callee =
        Symbol.written(Symbol.Kind.GLOBAL, "", tokens.get(opening - 1).text().substring(1)).name();
    int active = MachineLine.commas(tokens, new Span(tokens.get(opening).end(), offset)).size();
    return declared(scope, callee)
        .or(() -> scope.tables().intrinsic(callee.substring(1)).map(IrSignature::parameters))
        .map(types -> help(callee + "(", named(scope, callee, types), ")", active, note));
  }

  /** With the names of a common intrinsic's parameters, where its declaration gives none. */
  private static List<String> named(IrScope scope, String callee, List<String> types) {
    int count = types.contains("...") ? types.size() - 1 : types.size();
    Optional<IntrinsicGuide> guide =
        scope.tables().intrinsic(callee.substring(1)).flatMap(it -> IntrinsicGuide.of(it, count));
    return IntStream.range(0, types.size())
        .mapToObj(
            index ->
                types.get(index)
                    + guide
                        .flatMap(it -> it.parameter(index))
                        .filter(unused -> !types.get(index).contains(" %"))
                        .map(name -> " " + name)
                        .orElse(""))
        .toList();
  }

  private static Optional<List<String>> declared(IrScope scope, String callee) {
    return scope
        .symbols()
        .function(callee)
        .map(
            signature ->
                withDots(
                    signature.parameters().stream().map(IrSignature::parameter),
                    signature.variadic()));
  }

  private static String parameter(Signature.Parameter parameter) {
    boolean immediate = Attribute.find(parameter.attributes(), "immarg").isPresent();
    return parameter.type()
        + (immediate ? " immarg" : "")
        + (parameter.name() == null ? "" : " " + parameter.name().text());
  }

  private static List<String> parameters(Intrinsic intrinsic) {
    return withDots(
        IntStream.range(0, intrinsic.parameters().size())
            .mapToObj(
                index ->
                    intrinsic.parameters().get(index)
                        + (intrinsic.isImmediate(index) ? " immarg" : "")),
        intrinsic.variadic());
  }

  private static List<String> withDots(Stream<String> names, boolean variadic) {
    return Stream.concat(names, variadic ? Stream.of("...") : Stream.empty()).toList();
  }

  /** A last parameter that ends in dots takes all further operands. */
  private static OperandHelp help(
      String head, List<String> names, String end, int active, String note) {
    boolean repeats = !names.isEmpty() && names.get(names.size() - 1).endsWith("...");
    return OperandHelp.of(
        names,
        index -> index == 0 ? head : ", ",
        names.isEmpty() ? head + end : end,
        repeats ? Math.min(active, names.size() - 1) : active,
        note);
  }
}
