package mirls.passes.verify.ir.metadata;

import static mirls.passes.verify.ir.values.Unmet.unless;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import mirls.grammar.ir.Metadata;
import mirls.grammar.ir.Symbols;
import mirls.grammar.ir.Type;
import mirls.grammar.text.Wording;

/**
 * Checks module flags that each have a behaviour, a name and a value, in the order of their list.
 */
public final class ModuleFlags {
  static final String LIST = "!llvm.module.flags";

  private static final Set<String> NUMERIC = Set.of("wchar_size", "SemanticInterposition");
  private static final Map<String, String> PARTNERS =
      Map.of(
          "aarch64-elf-pauthabi-platform",
          "aarch64-elf-pauthabi-version",
          "aarch64-elf-pauthabi-version",
          "aarch64-elf-pauthabi-platform");

  /** How the linker merges a module flag, in the order of their numbers from 1. */
  private enum Behaviour {
    ERROR,
    WARNING,
    REQUIRE,
    OVERRIDE,
    APPEND,
    APPEND_UNIQUE,
    MAX,
    MIN
  }

  private final Symbols symbols;
  private final Map<String, Metadata> values = new HashMap<>();
  private final Set<String> seen = new HashSet<>();

  /** False if a flag is undefined or malformed, so that nothing can be said to be missing. */
  private boolean isComplete = true;

  public ModuleFlags(Symbols symbols) {
    this.symbols = symbols;
    for (Metadata entry : MetadataNodes.listed(symbols, LIST)) {
      List<Metadata> flag = MetadataNodes.elements(symbols, entry);
      if (flag != null && flag.size() == 3) {
        values.putIfAbsent(MetadataNodes.text(flag.get(1)), flag.get(2));
      } else {
        isComplete = false;
      }
    }
  }

  public boolean has(String name) {
    return values.containsKey(name);
  }

  Optional<String> fault(Metadata entry) {
    List<Metadata> flag = MetadataNodes.elements(symbols, entry);
    return flag == null
        ? Optional.empty()
        : MetadataNodes.integer(flag.get(0))
            .flatMap(number -> fault(number, MetadataNodes.text(flag.get(1)), flag.get(2)));
  }

  private Optional<String> fault(BigInteger number, String name, Metadata value) {
    Behaviour[] behaviours = Behaviour.values();
    String flag = "the module flag " + Wording.quote(name);
    if (number.signum() <= 0 || number.compareTo(BigInteger.valueOf(behaviours.length)) > 0) {
      return Optional.of(
          "expected a behaviour from 1 to "
              + behaviours.length
              + " in "
              + flag
              + ", found "
              + number);
    }
    Behaviour behaviour = behaviours[number.intValue() - 1];
    if (behaviour != Behaviour.REQUIRE && !seen.add(name)) {
      return Optional.of(flag + " is listed already");
    }
    String expected = unmet(behaviour, name, value);
    if (!expected.isEmpty()) {
      return Optional.of(
          "expected "
              + expected
              + " as the value of "
              + flag
              + ", found "
              + MetadataNodes.describe(value));
    } else if (behaviour == Behaviour.REQUIRE) {
      return TupleShapes.fault(symbols, "requirement", value).or(() -> inRequirement(value));
    } else if (isComplete && PARTNERS.containsKey(name) && !has(PARTNERS.get(name))) {
      return Optional.of(flag + " needs " + Wording.quote(PARTNERS.get(name)) + " too");
    } else if (name.equals("Linker Options") && symbols.find("!llvm.linker.options") == null) {
      return Optional.of("linker options go in !llvm.linker.options, not in a module flag");
    }
    return name.equals("CG Profile")
        ? TupleShapes.fault(symbols, "call-edges", value)
        : Optional.empty();
  }

  private static String unmet(Behaviour behaviour, String name, Metadata value) {
    boolean isInteger = MetadataNodes.mayBeInteger(value);
    return switch (behaviour) {
      case REQUIRE, APPEND, APPEND_UNIQUE -> unless(MetadataNodes.isNode(value), "a node");
      case MAX -> unless(isInteger, "an integer");
      case MIN ->
          unless(
              isInteger && MetadataNodes.integer(value).stream().allMatch(it -> it.signum() >= 0),
              "an integer from 0 up");
      default -> unless(isInteger || !NUMERIC.contains(name), "an integer");
    };
  }

  private Optional<String> inRequirement(Metadata requirement) {
    List<Metadata> pair = MetadataNodes.elements(symbols, requirement);
    if (pair == null || !isComplete) {
      return Optional.empty();
    }
    String name = MetadataNodes.text(pair.get(0));
    Metadata actual = values.get(name);
    if (actual == null) {
      return Optional.of(
          "this requires the module flag " + Wording.quote(name) + ", which the module lacks");
    }
    boolean typesDiffer =
        actual instanceof Metadata.OfValue one
            && pair.get(1) instanceof Metadata.OfValue other
            && one.operand().type() instanceof Type.Int first
            && other.operand().type() instanceof Type.Int second
            && !first.equals(second);
    return typesDiffer || !MetadataNodes.mayBeSame(symbols, actual, pair.get(1))
        ? Optional.of(
            "this requires "
                + MetadataNodes.describe(pair.get(1))
                + " for the module flag "
                + Wording.quote(name)
                + ", which is "
                + MetadataNodes.describe(actual))
        : Optional.empty();
  }
}
