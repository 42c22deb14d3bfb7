package mirls.passes.verify.ir.metadata;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Metadata;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Symbols;
import mirls.grammar.text.Wording;

/**
 * Checks the {@code !prof} of an instruction: branch weights, a value profile, or the note that
 * there is none.
 */
final class Profiles {
  /**
   * The kinds of value profile: of call targets, of the sizes of memory operations, and of virtual
   * tables.
   */
  private static final BigInteger VIRTUAL_TABLES = BigInteger.TWO;

  private Profiles() {}

  /** The parts start with a string. */
  static Optional<String> fault(
      Symbols symbols, Instruction instruction, Metadata node, List<Metadata> parts) {
    String kind = MetadataNodes.text(parts.get(0));
    return switch (kind) {
      case "branch_weights" -> inWeights(instruction, parts);
      case "unknown" ->
          weightsOf(instruction) < 0
              ? Optional.of("unknown weights are only for branches, calls and select")
              : TupleShapes.fault(symbols, "unknown-weights", node);
      case "VP" ->
          TupleShapes.fault(symbols, "value-profile", node).or(() -> inValues(instruction, parts));
      default ->
          Optional.of(
              "expected branch_weights, VP or unknown at the start of this !prof, found "
                  + Wording.quote(kind));
    };
  }

  /** -1 if the instruction takes none. */
  private static int weightsOf(Instruction instruction) {
    return switch (instruction.opcode()) {
      case BR, SWITCH, INDIRECTBR, CALLBR, INVOKE -> instruction.blocks().size();
      case SELECT -> 2;
      case CALL -> 1;
      default -> -1;
    };
  }

  private static Optional<String> inWeights(Instruction instruction, List<Metadata> parts) {
    // A second string says where the weights come from.
    List<Metadata> weights =
        parts.subList(
            parts.size() > 1 && parts.get(1) instanceof Metadata.Text ? 2 : 1, parts.size());
    int expected =
        instruction.opcode() == Opcode.INVOKE && weights.size() == 1 ? 1 : weightsOf(instruction);
    if (expected < 0) {
      return Optional.of("branch weights are only for branches, calls and select");
    } else if (weights.size() != expected) {
      return Optional.of(
          "expected "
              + Wording.count(expected, "branch weight")
              + " for this "
              + instruction.opcode().keyword()
              + ", found "
              + weights.size());
    }
    return weights.stream()
        .filter(it -> !MetadataNodes.mayBeInteger(it))
        .findFirst()
        .map(it -> "expected an integer as a branch weight, found " + MetadataNodes.describe(it));
  }

  private static Optional<String> inValues(Instruction instruction, List<Metadata> parts) {
    BigInteger kind = MetadataNodes.integer(parts.get(1)).orElse(VIRTUAL_TABLES);
    if (kind.signum() < 0 || kind.compareTo(VIRTUAL_TABLES) > 0) {
      return Optional.of(
          "expected a kind of value profile from 0 to " + VIRTUAL_TABLES + ", found " + kind);
    } else if (parts.size() % 2 == 0) {
      return Optional.of("expected a count after each value of this profile");
    }
    return kind.equals(VIRTUAL_TABLES) || instruction.call() != null
        ? Optional.empty()
        : Optional.of("a value profile of the kind " + kind + " is only for calls");
  }
}
