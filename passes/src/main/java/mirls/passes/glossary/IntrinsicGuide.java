package mirls.passes.glossary;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import mirls.grammar.ir.Metadata;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Type;
import mirls.grammar.ir.Value;
import mirls.passes.tables.Intrinsic;

/**
 * What a common intrinsic does, and what its parameters are called.
 *
 * @param parameters none if the intrinsic is used with a number of them that no form of it has
 */
public record IntrinsicGuide(String sentence, List<String> parameters) {
  static final Glossary TABLE = new Glossary(IntrinsicGuide.class, "intrinsics.txt");

  /**
   * For a call or a declaration with this many arguments, which tells an older form from today's.
   */
  public static Optional<IntrinsicGuide> of(Intrinsic intrinsic, int count) {
    String name = intrinsic.name().substring("llvm.".length());
    List<Glossary.Entry> forms = TABLE.entries("intrinsic", name);
    List<String> parameters =
        forms.stream()
            .map(Glossary.Entry::parameters)
            .filter(it -> it.size() == count || (intrinsic.variadic() && it.size() < count))
            .findFirst()
            .orElse(List.of());
    return forms.stream()
        .findFirst()
        .map(form -> form.text().replace("{0}", name.substring(name.lastIndexOf('.') + 1)))
        .map(sentence -> new IntrinsicGuide(sentence, parameters));
  }

  public Optional<String> parameter(int index) {
    return index < parameters.size() ? Optional.of(parameters.get(index)) : Optional.empty();
  }

  /** What a constant means as the argument for a parameter. */
  public static Optional<String> meaning(String parameter, Operand argument) {
    if (argument.value() instanceof Value.OfMetadata it
        && it.metadata() instanceof Metadata.Text text) {
      return TABLE.sentence("argument", parameter + "=" + text.text());
    }
    if (!(argument.value() instanceof Value.Int number)
        || !(argument.type() instanceof Type.Int type)
        || type.bits() > Integer.SIZE) {
      return Optional.empty();
    }
    BigInteger value = number.unsigned(type.bits());
    return parameter.equals("classes")
        ? FloatClasses.ofMask(value.longValue())
        : TABLE.sentence("argument", parameter + "=" + value);
  }
}
