package mirls.passes.verify.ir.metadata;

import java.math.BigInteger;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.Metadata;
import mirls.grammar.ir.Names;
import mirls.grammar.ir.Symbols;
import mirls.grammar.text.Code;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Wording;
import mirls.passes.check.Findings;
import mirls.passes.scope.IrScope;

/** Marks an entry of named metadata, such as a module flag, that has the wrong form. */
public final class NamedMetadata {
  private static final Set<String> NUMERIC_FLAGS = Set.of("wchar_size", "SemanticInterposition");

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
  private final Set<String> flagNames = new HashSet<>();

  private NamedMetadata(Symbols symbols) {
    this.symbols = symbols;
  }

  public static void check(
      IrScope scope, Placed<Entity.MetadataDefinition> placed, Findings findings) {
    Entity.MetadataDefinition it = placed.node();
    if (Names.isNumbered(it.name().text()) || it.name().text().startsWith("^")) {
      return;
    }
    if (!(it.node() instanceof Metadata.Tuple list) || list.distinct()) {
      findings.error(
          scope.entity().span(it.name()),
          Code.IR_METADATA,
          "expected a plain list such as !{!0} after this name");
      return;
    }
    NamedMetadata rules = new NamedMetadata(scope.symbols());
    for (Metadata entry : list.elements()) {
      rules
          .fault(it.name().text(), entry)
          .ifPresent(fault -> findings.error(scope.entity().span(entry), Code.IR_METADATA, fault));
    }
  }

  private Optional<String> fault(String list, Metadata entry) {
    if (!(entry instanceof Metadata.Reference
        || (entry instanceof Metadata.Specialized it && it.kind().equals("!DIExpression")))) {
      return Optional.of("named metadata holds only references such as !0");
    }
    if (list.equals("!llvm.module.flags")
        && symbols.resolve(entry) instanceof Metadata.Specialized node) {
      return Optional.of("expected a module flag, found a " + node.kind());
    }
    Optional<String> fault = TupleShapes.fault(symbols, "entry" + list, entry);
    List<Metadata> flag =
        fault.isEmpty() && list.equals("!llvm.module.flags")
            ? MetadataNodes.elements(symbols, entry)
            : null;
    return flag == null
        ? fault
        : MetadataNodes.integer(flag.get(0))
            .flatMap(number -> inFlag(number, MetadataNodes.text(flag.get(1)), flag.get(2)));
  }

  private Optional<String> inFlag(BigInteger number, String name, Metadata value) {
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
    if (behaviour != Behaviour.REQUIRE && !flagNames.add(name)) {
      return Optional.of(flag + " is listed already");
    }
    boolean isInteger = MetadataNodes.mayBeInteger(value);
    String expected =
        switch (behaviour) {
          case REQUIRE, APPEND, APPEND_UNIQUE -> MetadataNodes.isNode(value) ? "" : "a node";
          case MAX -> isInteger ? "" : "an integer";
          case MIN ->
              isInteger && MetadataNodes.integer(value).stream().allMatch(it -> it.signum() >= 0)
                  ? ""
                  : "an integer from 0 up";
          default -> isInteger || !NUMERIC_FLAGS.contains(name) ? "" : "an integer";
        };
    if (!expected.isEmpty()) {
      return Optional.of(
          "expected "
              + expected
              + " as the value of "
              + flag
              + ", found "
              + MetadataNodes.describe(value));
    } else if (behaviour == Behaviour.REQUIRE) {
      return TupleShapes.fault(symbols, "requirement", value);
    }
    return name.equals("CG Profile")
        ? TupleShapes.fault(symbols, "call-edges", value)
        : Optional.empty();
  }
}
