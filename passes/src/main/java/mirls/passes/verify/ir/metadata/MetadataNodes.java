package mirls.passes.verify.ir.metadata;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.Metadata;
import mirls.grammar.ir.Symbols;
import mirls.grammar.ir.Type;
import mirls.grammar.text.Wording;
import mirls.passes.types.Constants;
import mirls.passes.verify.ir.values.Origins;
import org.jspecify.annotations.Nullable;

/** Reads metadata as written. */
public final class MetadataNodes {
  private static final int DEEPEST_COMPARISON = 4;

  private MetadataNodes() {}

  public static boolean isNode(Metadata metadata) {
    return metadata instanceof Metadata.Reference
        || metadata instanceof Metadata.Tuple
        || metadata instanceof Metadata.Specialized;
  }

  public static boolean isNull(Metadata metadata) {
    return metadata instanceof Metadata.Literal it && it.text().equals("null");
  }

  /** Null for anything but a tuple, such as a reference that leads nowhere. */
  public static @Nullable List<Metadata> elements(Symbols symbols, Metadata metadata) {
    return symbols.resolve(metadata) instanceof Metadata.Tuple tuple ? tuple.elements() : null;
  }

  /** The entries of named metadata; none if the module lacks it. */
  public static List<Metadata> listed(Symbols symbols, String name) {
    return symbols.find(name) instanceof Entity.MetadataDefinition it
            && it.node() instanceof Metadata.Tuple list
        ? list.elements()
        : List.of();
  }

  public static Optional<BigInteger> integer(Metadata metadata) {
    return metadata instanceof Metadata.OfValue it
        ? Constants.integer(it.operand())
        : Optional.empty();
  }

  static boolean mayBeInteger(Metadata metadata) {
    return metadata instanceof Metadata.OfValue it
        && (it.operand().type() instanceof Type.Int || it.operand().type() instanceof Type.Named)
        && Origins.mayBeInteger(it.operand());
  }

  /** The empty string for anything but a string. */
  public static String text(Metadata metadata) {
    return metadata instanceof Metadata.Text it ? it.text() : "";
  }

  /** LLVM merges nodes with equal contents, so two names may stand for one node. */
  static boolean mayBeSame(Symbols symbols, Metadata one, Metadata other) {
    return mayBeSame(symbols, one, other, 0);
  }

  private static boolean mayBeSame(Symbols symbols, Metadata one, Metadata other, int depth) {
    if (!isNode(one) || !isNode(other)) {
      return one.getClass() == other.getClass()
          && (text(one).equals(text(other)) || (text(one) + text(other)).contains("\\"))
          && (integer(one).isEmpty()
              || integer(other).isEmpty()
              || integer(one).equals(integer(other)));
    }
    if (one instanceof Metadata.Reference a
        && other instanceof Metadata.Reference b
        && a.name().equals(b.name())) {
      return true;
    }
    List<Metadata> first = elements(symbols, one);
    List<Metadata> second = elements(symbols, other);
    if (first == null || second == null || depth == DEEPEST_COMPARISON) {
      return true;
    }
    return first.size() == second.size()
        && IntStream.range(0, Math.min(first.size(), 2 * DEEPEST_COMPARISON))
            .allMatch(index -> mayBeSame(symbols, first.get(index), second.get(index), depth + 1));
  }

  /** For messages: a name, a constant or a kind. */
  public static String describe(Metadata metadata) {
    if (metadata instanceof Metadata.Reference it) {
      return it.name();
    } else if (metadata instanceof Metadata.OfValue it) {
      return Wording.shorten(
          integer(it)
              .map(value -> it.operand().type() + " " + value)
              .orElseGet(() -> "a value of the type " + it.operand().type()));
    } else if (metadata instanceof Metadata.Text it) {
      return "!\"" + Wording.shorten(it.text()) + "\"";
    } else if (metadata instanceof Metadata.Specialized it) {
      return "a " + it.kind();
    }
    return metadata instanceof Metadata.Literal it ? Wording.shorten(it.text()) : "a tuple";
  }
}
