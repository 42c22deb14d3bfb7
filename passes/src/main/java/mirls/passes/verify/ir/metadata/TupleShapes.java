package mirls.passes.verify.ir.metadata;

import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.Metadata;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Symbols;
import mirls.grammar.ir.Type;
import mirls.grammar.ir.Value;
import mirls.grammar.syntax.WordLists;
import mirls.grammar.text.Wording;
import mirls.passes.types.Constants;

/** Compares a tuple with a shape of {@code metadata-shapes.txt}. */
public final class TupleShapes {
  private static final Map<String, List<Element>> SHAPES = shapes();
  private static final BigInteger LARGEST_ALIGNMENT = BigInteger.ONE.shiftLeft(32);

  private static final List<String> CAPTURES =
      List.of("address", "address_is_null", "provenance", "read_provenance");

  private record Element(String role, String kind, boolean optional, boolean repeats) {
    static Element read(String written) {
      int equals = written.indexOf('=');
      char last = written.charAt(written.length() - 1);
      int end = written.length() - (Character.isLetterOrDigit(last) ? 0 : 1);
      return new Element(
          written.substring(0, equals),
          written.substring(equals + 1, end),
          last == '?' || last == '*',
          last == '*' || last == '+');
    }
  }

  private TupleShapes() {}

  private static Map<String, List<Element>> shapes() {
    WordLists table = new WordLists(TupleShapes.class, "metadata-shapes.txt");
    return table.names().stream()
        .collect(
            Collectors.toMap(
                name -> name, name -> table.get(name).stream().map(Element::read).toList()));
  }

  /** Nothing is wrong with a shape that the table lacks, or with a node that is not defined. */
  public static Optional<String> fault(Symbols symbols, String shape, Metadata node) {
    List<Element> expected = SHAPES.get(shape);
    List<Metadata> found = expected == null ? null : MetadataNodes.elements(symbols, node);
    if (expected != null
        && !expected.isEmpty()
        && !expected.get(0).optional
        && symbols.resolve(node) instanceof Metadata.Specialized other) {
      return Optional.of(
          "expected a tuple with its " + expected.get(0).role + ", found a " + other.kind());
    } else if (expected == null || found == null) {
      return Optional.empty();
    }
    String name = node instanceof Metadata.Reference it ? it.name() : "the tuple";
    boolean open = !expected.isEmpty() && expected.get(expected.size() - 1).repeats;
    if (found.size() > expected.size() && !open) {
      return Optional.of(
          "expected "
              + (expected.isEmpty()
                  ? "no elements"
                  : "at most " + Wording.count(expected.size(), "element"))
              + " in "
              + name
              + ", found "
              + found.size());
    } else if (found.size() < expected.size() && !expected.get(found.size()).optional) {
      return Optional.of(name + " lacks its " + expected.get(found.size()).role);
    }
    for (int index = 0; index < found.size(); index++) {
      Element element = expected.get(Math.min(index, expected.size() - 1));
      Metadata part = found.get(index);
      String needed = unmet(symbols, element.kind, part, node);
      Optional<String> fault =
          needed.isEmpty()
              ? fault(symbols, element.kind, part)
              : Optional.of(
                  "expected "
                      + needed
                      + " as the "
                      + element.role
                      + " in "
                      + name
                      + ", found "
                      + MetadataNodes.describe(part));
      if (fault.isPresent()) {
        return fault;
      }
    }
    return Optional.empty();
  }

  /** What the kind asks for, or the empty string if the element is of that kind. */
  private static String unmet(Symbols symbols, String kind, Metadata element, Metadata tuple) {
    Operand value = element instanceof Metadata.OfValue it ? it.operand() : null;
    Type type = value == null ? Type.Simple.METADATA : symbols.resolve(value.type());
    boolean isInteger = MetadataNodes.mayBeInteger(element);
    return switch (kind) {
      case "any" -> "";
      case "string" -> element instanceof Metadata.Text ? "" : "a string";
      case "name" -> MetadataNodes.text(element).isEmpty() ? "a string that is not empty" : "";
      case "strings" -> isStrings(symbols, element) ? "" : "a string or a tuple of strings";
      case "generalized" ->
          MetadataNodes.text(element).endsWith(".generalized")
              ? ""
              : "a string that ends with '.generalized'";
      case "capture" ->
          CAPTURES.contains(MetadataNodes.text(element)) ? "" : Wording.oneOf(CAPTURES);
      case "constant" -> value != null ? "" : "a constant";
      case "function" -> mayBeFunction(symbols, element) ? "" : "a function or 'null'";
      case "zero" ->
          isInteger && MetadataNodes.integer(element).stream().allMatch(it -> it.signum() == 0)
              ? ""
              : "0";
      case "integer" -> isInteger ? "" : "an integer";
      case "i32", "i64" -> isInteger && type.toString().equals(kind) ? "" : "an " + kind;
      case "alignment" ->
          isInteger
                  && type.equals(Type.Int.I64)
                  && MetadataNodes.integer(element).stream().allMatch(TupleShapes::isAlignment)
              ? ""
              : "an i64 that is a power of two up to " + LARGEST_ALIGNMENT;
      case "positive" ->
          value != null && type == Type.Simple.FLOAT && mayBePositive(value.value())
              ? ""
              : "a float above 0";
      case "pointer" -> type instanceof Type.Pointer ? "" : "a pointer";
      case "identity" ->
          element instanceof Metadata.Text || MetadataNodes.mayBeSame(symbols, element, tuple)
              ? ""
              : "a string or the node itself";
      default -> MetadataNodes.isNode(element) ? "" : "a node";
    };
  }

  private static boolean isStrings(Symbols symbols, Metadata element) {
    Metadata node = symbols.resolve(element);
    return node instanceof Metadata.Tuple tuple
        ? tuple.elements().stream().allMatch(Metadata.Text.class::isInstance)
        : node instanceof Metadata.Text || node instanceof Metadata.Reference;
  }

  private static boolean mayBeFunction(Symbols symbols, Metadata element) {
    return element instanceof Metadata.OfValue it
        ? Constants.withoutCasts(it.operand().value()) instanceof Value.Global global
            && !(symbols.find(global.name()) instanceof Entity.Global)
        : MetadataNodes.isNull(element);
  }

  private static boolean isAlignment(BigInteger bytes) {
    return bytes.signum() > 0 && bytes.bitCount() == 1 && bytes.compareTo(LARGEST_ALIGNMENT) <= 0;
  }

  private static boolean mayBePositive(Value value) {
    return value instanceof Value.Real real
        ? !real.text().matches("-.*|0+\\.0*(?:[eE].*)?|0x(?:0+|(?:7FF|[89A-F]..).{13})")
        : value instanceof Value.Expression;
  }
}
