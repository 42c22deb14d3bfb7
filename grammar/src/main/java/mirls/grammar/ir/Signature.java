package mirls.grammar.ir;

import java.util.List;
import java.util.Map;
import mirls.grammar.text.Node;
import mirls.grammar.text.Word;
import org.jspecify.annotations.Nullable;

/**
 * What a function's definition and its declaration share.
 *
 * @param prefixes linkage, calling convention and the result's attributes
 * @param suffixes what follows the parameters: attributes, {@code gc}, {@code section} and so on
 * @param data the operands of {@code personality}, {@code prefix} and {@code prologue}, by keyword
 */
public record Signature(
    int start,
    int end,
    List<Attribute> prefixes,
    TypeUse result,
    Word name,
    List<Parameter> parameters,
    boolean variadic,
    List<Attribute> suffixes,
    Map<String, Operand> data,
    List<Attachment> attachments)
    implements Node {

  public record Parameter(
      int start, int end, Type type, List<Attribute> attributes, @Nullable Word name)
      implements Node {}

  public Type.Function type() {
    return new Type.Function(
        result.type(), parameters.stream().map(Parameter::type).toList(), variadic);
  }
}
