package mirls.passes.verify.ir.metadata;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import mirls.grammar.ir.Metadata;
import mirls.grammar.ir.Symbols;
import mirls.grammar.ir.Type;
import mirls.grammar.text.Limits;

/**
 * Follows the offset of an access tag from its base type down to its access type.
 *
 * @param sized whether the types are in the newer format, with their parent first and with sizes
 */
record AccessPaths(Symbols symbols, boolean sized) {
  private record Member(Metadata type, Metadata offset) {}

  Optional<String> fault(Metadata base, Metadata access, Metadata offset) {
    BigInteger left = MetadataNodes.integer(offset).orElse(BigInteger.ONE.negate());
    Metadata current = base;
    for (int steps = 0; steps < Limits.NESTING; steps++) {
      List<Metadata> parts = MetadataNodes.elements(symbols, current);
      if (parts == null || left.signum() < 0) {
        return Optional.empty();
      } else if (parts.size() < 2) {
        break;
      }
      String name = MetadataNodes.describe(current);
      if (!isWellFormed(parts)) {
        return Optional.of(
            "expected "
                + (sized
                    ? "a parent, a size and a name, then types with ascending offsets and sizes"
                    : "a name, then types with ascending offsets")
                + ", in "
                + name);
      }
      List<Member> members = membersOf(parts);
      if (members.stream().anyMatch(it -> !typeOf(it.offset).equals(typeOf(offset)))) {
        return Optional.of(
            "expected the offsets in "
                + name
                + " to have the type "
                + typeOf(offset)
                + ", like the tag's");
      } else if (left.signum() == 0 && MetadataNodes.mayBeSame(symbols, current, access)) {
        return Optional.empty();
      } else if (members.isEmpty()) {
        current = parts.get(sized ? 0 : 1);
        continue;
      }
      BigInteger rest = left;
      Member holder =
          members.stream()
              .filter(it -> offsetOf(it).compareTo(rest) <= 0)
              .reduce((first, next) -> next)
              .orElse(null);
      if (holder == null) {
        break;
      }
      current = holder.type;
      left = left.subtract(offsetOf(holder));
    }
    return Optional.of(
        MetadataNodes.describe(base)
            + " has no "
            + MetadataNodes.describe(access)
            + " at offset "
            + MetadataNodes.integer(offset).orElseThrow());
  }

  private boolean isWellFormed(List<Metadata> parts) {
    boolean hasHead =
        sized
            ? parts.size() % 3 == 0
                && IntStream.range(0, parts.size() / 3)
                    .allMatch(it -> MetadataNodes.mayBeInteger(parts.get(it == 0 ? 1 : 3 * it + 2)))
            : parts.get(0) instanceof Metadata.Text
                && (parts.size() == 2 ? MetadataNodes.isNode(parts.get(1)) : parts.size() % 2 == 1);
    if (!hasHead) {
      return false;
    }
    BigInteger previous = BigInteger.ZERO;
    for (Member member : membersOf(parts)) {
      BigInteger offset = MetadataNodes.integer(member.offset).orElse(previous);
      if (!MetadataNodes.isNode(member.type)
          || !MetadataNodes.mayBeInteger(member.offset)
          || (offset.signum() >= 0 && offset.compareTo(previous) < 0)) {
        return false;
      }
      previous = offset;
    }
    return true;
  }

  private List<Member> membersOf(List<Metadata> parts) {
    List<Member> members = new ArrayList<>();
    for (int index = sized ? 3 : 1; index + 1 < parts.size(); index += sized ? 3 : 2) {
      members.add(new Member(parts.get(index), parts.get(index + 1)));
    }
    return members;
  }

  private static BigInteger offsetOf(Member member) {
    return MetadataNodes.integer(member.offset).orElse(BigInteger.ZERO);
  }

  private Type typeOf(Metadata integer) {
    return symbols.resolve(((Metadata.OfValue) integer).operand().type());
  }
}
