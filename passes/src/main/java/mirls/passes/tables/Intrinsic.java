package mirls.passes.tables;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import mirls.grammar.ir.Symbols;
import mirls.grammar.ir.Type;

/**
 * An intrinsic.
 *
 * @param name without the suffixes of its overloaded types
 * @param immediates the parameters that must be constants
 * @param attributes those of the function, as IR spells them
 */
public record Intrinsic(
    String name,
    boolean isOverloaded,
    TypePattern result,
    List<TypePattern> parameters,
    boolean variadic,
    List<Immediate> immediates,
    String attributes) {
  /** An {@code immarg} parameter. */
  public record Immediate(int parameter, Optional<Range> range) {}

  /** From {@code low} up to but without {@code high}; it wraps if that is the smaller. */
  public record Range(long low, long high) {
    public boolean contains(long value) {
      return low <= high ? value >= low && value < high : value >= low || value < high;
    }
  }

  /** How a function type compares with the signature. */
  public sealed interface Match {}

  /**
   * The type fits.
   *
   * @param mangledName what LLVM names the function for these types
   */
  public record Fits(List<Type> overloads, String mangledName) implements Match {}

  /**
   * The first type that does not fit.
   *
   * @param parameter its index, or -1 for the result
   * @param expected in words, or a type
   */
  public record WrongType(int parameter, String expected, Type found) implements Match {}

  /** The number of parameters is wrong, or whether {@code ...} follows them. */
  public record WrongArity(int expected, boolean variadic) implements Match {}

  /** The tables have the intrinsic, but not its signature. */
  public record Undecided() implements Match {}

  static Intrinsic read(Table table, String name, List<String> row) {
    boolean isOverloaded = row.get(0).equals("o");
    if (row.get(1).equals(Table.NOTHING)) {
      return new Intrinsic(name, isOverloaded, new TypePattern.Unknown(), List.of(), true, List.of(), "");
    }
    List<String> signature = table.row("signature", row.get(1));
    boolean variadic = signature.contains("...");
    List<TypePattern> patterns =
        signature.stream().filter(it -> !it.equals("...")).map(TypePattern::read).toList();
    return new Intrinsic(
        name,
        isOverloaded,
        patterns.get(0),
        patterns.subList(1, patterns.size()),
        variadic,
        Table.items(row.get(2)).stream().map(Intrinsic::immediate).toList(),
        Table.orEmpty(String.join(" ", table.row("attributes", row.get(3)))));
  }

  private static Immediate immediate(String item) {
    List<Long> numbers = Table.split(item, ':').stream().map(Long::valueOf).toList();
    return new Immediate(
        numbers.get(0).intValue(),
        numbers.size() == 1
            ? Optional.empty()
            : Optional.of(new Range(numbers.get(1), numbers.get(2))));
  }

  /** If not, the tables have only its name: no parameters, and no attributes either. */
  public boolean hasSignature() {
    return !(result instanceof TypePattern.Unknown);
  }

  public boolean isImmediate(int parameter) {
    return immediates.stream().anyMatch(it -> it.parameter == parameter);
  }

  /**
   * Against today's signature. LLVM also reads some older ones, such as {@code llvm.masked.load}
   * with an alignment, and upgrades them; those do not fit.
   */
  public Match match(Type.Function type) {
    return hasSignature() ? new SignatureMatcher(this).match(type) : new Undecided();
  }

  /** Also takes a named or packed struct for several results, as LLVM does. */
  public Match match(Type.Function type, Symbols symbols) {
    if (result instanceof TypePattern.Fields
        && symbols.resolve(type.result()) instanceof Type.Struct struct) {
      Type literal = new Type.Struct(struct.fields(), false);
      return match(new Type.Function(literal, type.parameters(), type.variadic()));
    }
    return match(type);
  }

  /** Such as {@code T0: any integer @llvm.ctlz(T0, i1 immarg)}, with the types named once. */
  public String signature() {
    List<String> parts = new ArrayList<>();
    for (TypePattern parameter : parameters) {
      parts.add(parameter + (isImmediate(parts.size()) ? " immarg" : ""));
    }
    if (variadic) {
      parts.add("...");
    }
    return result + " @" + name + "(" + String.join(", ", parts) + ")";
  }
}
