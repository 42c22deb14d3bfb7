package mirls.passes.verify.ir.names;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Type;
import mirls.grammar.ir.Vocabulary;
import mirls.grammar.text.Edit;
import mirls.grammar.text.LineEdits;
import mirls.grammar.text.Placed;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import mirls.passes.check.Fix;
import mirls.passes.scope.IrScope;
import mirls.passes.types.ResultTypes;
import mirls.passes.types.Types;

/**
 * Declares a function as a call uses it. A call that differs from the declaration in its convention
 * or in how it passes a value is undefined, so those are carried over.
 *
 * <pre>
 * before: call fastcc void @g(i8 zeroext %x)
 * after:  declare fastcc void @g(i8 zeroext)
 * </pre>
 */
final class DeclareCallee {
  private static final Set<String> PASSING =
      Set.of(
          "zeroext",
          "signext",
          "noext",
          "inreg",
          "byval",
          "byref",
          "preallocated",
          "inalloca",
          "sret",
          "nest",
          "swiftself",
          "swiftasync",
          "swifterror",
          "alignstack");

  private DeclareCallee() {}

  static Fix fix(IrScope scope, Placed<Instruction> call, String name) {
    String title = "Declare " + name;
    return new Fix(
        title,
        () -> {
          SourceText source = scope.source();
          Span function = scope.entity().span();
          String gap = source.lineBreak().repeat(2) + source.indentationAt(function.start());
          return List.of(
              Edit.insert(
                  LineEdits.endWithComment(source, function),
                  gap + declaration(scope, call, name),
                  title));
        });
  }

  private static String declaration(IrScope scope, Placed<Instruction> call, String name) {
    Type.Function type = ResultTypes.calledAs(call.node(), Types.of(scope));
    List<Operand> arguments = Objects.requireNonNull(call.node().call()).arguments();
    List<String> parameters = new ArrayList<>();
    for (Type parameter : type.parameters()) {
      int index = parameters.size();
      List<Attribute> attributes =
          index < arguments.size() ? arguments.get(index).attributes() : List.of();
      parameters.add(parameter + kept(scope, call, attributes));
    }
    if (type.variadic()) {
      parameters.add("...");
    }
    return "declare%s %s %s(%s)"
        .formatted(
            kept(scope, call, call.node().modifiers()),
            type.result(),
            name,
            String.join(", ", parameters));
  }

  private static String kept(IrScope scope, Placed<Instruction> call, List<Attribute> attributes) {
    boolean copies = Attribute.find(attributes, "byval").isPresent();
    return attributes.stream()
        .filter(
            it ->
                PASSING.contains(it.name())
                    || Vocabulary.of("convention").contains(it.name())
                    || (copies && it.name().equals("align")))
        .map(it -> " " + scope.text(call, it))
        .collect(Collectors.joining());
  }
}
