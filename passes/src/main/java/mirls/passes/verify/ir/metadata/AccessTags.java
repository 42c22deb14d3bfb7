package mirls.passes.verify.ir.metadata;

import java.util.List;
import java.util.Optional;
import mirls.grammar.ir.Metadata;
import mirls.grammar.ir.Symbols;
import mirls.grammar.text.Limits;

/** Checks the form of the access tag of {@code !tbaa}. */
final class AccessTags {
  private final Symbols symbols;

  AccessTags(Symbols symbols) {
    this.symbols = symbols;
  }

  /** Named metadata must hold real tags, as LLVM upgrades only those on instructions. */
  Optional<String> faultInList(Metadata tag) {
    List<Metadata> parts = MetadataNodes.elements(symbols, tag);
    return parts != null && (parts.size() < 3 || !MetadataNodes.isNode(parts.get(0)))
        ? Optional.of("expected a base type, an access type and an offset in an access tag")
        : fault(tag);
  }

  Optional<String> fault(Metadata tag) {
    List<Metadata> parts = MetadataNodes.elements(symbols, tag);
    if (parts == null) {
      return Optional.empty();
    } else if (parts.isEmpty()) {
      return Optional.of("expected a base type, an access type and an offset in an access tag");
    } else if (parts.size() < 3 || !MetadataNodes.isNode(parts.get(0))) {
      // LLVM makes a tag of a type that stands in the place of one.
      return parts.size() == 3 ? Optional.empty() : inScalar(tag);
    } else if (!MetadataNodes.isNode(parts.get(1)) || !MetadataNodes.mayBeInteger(parts.get(2))) {
      return Optional.of("expected a base type, an access type and an offset in an access tag");
    }
    List<Metadata> access = MetadataNodes.elements(symbols, parts.get(1));
    if (access == null) {
      return Optional.empty();
    }
    // In the newer format, types start with their parent and tags have a size too.
    boolean sized = access.size() >= 3 && MetadataNodes.isNode(access.get(0));
    int flag = sized ? 4 : 3;
    if (parts.size() < flag || parts.size() > flag + 1) {
      return Optional.of(
          "expected "
              + flag
              + " or "
              + (flag + 1)
              + " elements in this access tag, found "
              + parts.size());
    } else if (sized && !MetadataNodes.mayBeInteger(parts.get(3))) {
      return Optional.of(
          "expected an integer as the size in an access tag, found "
              + MetadataNodes.describe(parts.get(3)));
    } else if (parts.size() > flag && !mayBeFlag(parts.get(flag))) {
      return Optional.of(
          "expected 0 or 1 at the end of an access tag, found "
              + MetadataNodes.describe(parts.get(flag)));
    }
    return (sized ? Optional.<String>empty() : inScalar(parts.get(1)))
        .or(() -> new AccessPaths(symbols, sized).fault(parts.get(0), parts.get(1), parts.get(2)));
  }

  private static boolean mayBeFlag(Metadata flag) {
    return MetadataNodes.mayBeInteger(flag)
        && MetadataNodes.integer(flag).stream().allMatch(it -> it.bitLength() <= 1);
  }

  private Optional<String> inScalar(Metadata type) {
    Metadata current = type;
    for (int steps = 0; steps < Limits.NESTING; steps++) {
      List<Metadata> parts = MetadataNodes.elements(symbols, current);
      if (parts == null || (steps > 0 && parts.size() < 2)) {
        return Optional.empty();
      }
      boolean isScalar =
          (parts.size() == 2 || (parts.size() == 3 && mayBeZero(parts.get(2))))
              && parts.get(0) instanceof Metadata.Text
              && MetadataNodes.isNode(parts.get(1));
      if (!isScalar) {
        return Optional.of(
            "expected a scalar type, with a name, a parent and the offset 0, found "
                + MetadataNodes.describe(current));
      }
      current = parts.get(1);
    }
    return Optional.of(
        "the parents of the access type " + MetadataNodes.describe(type) + " never reach a root");
  }

  private static boolean mayBeZero(Metadata offset) {
    return MetadataNodes.mayBeInteger(offset)
        && MetadataNodes.integer(offset).stream().allMatch(it -> it.signum() == 0);
  }
}
