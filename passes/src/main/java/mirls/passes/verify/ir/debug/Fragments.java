package mirls.passes.verify.ir.debug;

import static mirls.passes.verify.ir.values.Unmet.unless;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import mirls.grammar.ir.Metadata;
import mirls.grammar.ir.Symbols;
import mirls.grammar.text.Limits;

/** Compares the fragment at the end of an expression with the size of its variable. */
final class Fragments {
  private Fragments() {}

  /** The empty string if all is well, or if the size is not known. */
  static String fault(Symbols symbols, Metadata variable, Metadata expression) {
    List<Metadata.Field> operations =
        symbols.resolve(expression) instanceof Metadata.Specialized it
                && it.kind().equals("!DIExpression")
            ? it.fields()
            : List.of();
    int start = operations.size() - 3;
    if (start < 0
        || !DebugExpressions.wordAt(operations, start).equals(DebugExpressions.FRAGMENT)) {
      return "";
    }
    BigInteger offset =
        FieldValues.number(DebugExpressions.wordAt(operations, start + 1)).orElse(null);
    BigInteger bits =
        FieldValues.number(DebugExpressions.wordAt(operations, start + 2)).orElse(null);
    BigInteger size = sizeOf(symbols, variable).orElse(null);
    if (offset == null || bits == null || size == null) {
      return "";
    } else if (offset.add(bits).compareTo(size) > 0) {
      return "this fragment ends at bit "
          + offset.add(bits)
          + ", but its variable has "
          + size
          + " bits";
    }
    return unless(
        !bits.equals(size),
        "this fragment is all " + size + " bits of its variable, so it is no fragment");
  }

  /**
   * That of the first type with a size, through typedefs and qualifiers. LLVM spares artificial
   * locals.
   */
  private static Optional<BigInteger> sizeOf(Symbols symbols, Metadata variable) {
    Optional<Metadata> type =
        symbols.resolve(variable) instanceof Metadata.Specialized it
                && !DebugNodes.literal(it, "flags").contains("DIFlagArtificial")
            ? it.field("type")
            : Optional.empty();
    for (int steps = 0;
        steps < Limits.NESTING
            && type.map(symbols::resolve).orElse(null) instanceof Metadata.Specialized node;
        steps++) {
      if (node.field("size").isPresent() && !DebugNodes.literal(node, "size").equals("0")) {
        return FieldValues.number(DebugNodes.literal(node, "size"));
      }
      type = node.kind().equals("!DIDerivedType") ? node.field("baseType") : Optional.empty();
    }
    return Optional.empty();
  }
}
