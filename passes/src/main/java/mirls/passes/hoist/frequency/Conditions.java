package mirls.passes.hoist.frequency;

import java.math.BigInteger;
import java.util.Optional;
import java.util.Set;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Type;
import mirls.grammar.syntax.WordLists;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Site;
import mirls.passes.roles.ir.Binary;
import mirls.passes.roles.ir.ConditionalBranch;
import mirls.passes.types.Constants;

/** Guesses which way a branch goes from the comparison that decides it. */
final class Conditions {
  private static final WordLists TABLE = new WordLists(Conditions.class, "conditions.txt");
  private static final Set<String> STRING_COMPARISONS =
      Set.of("@strcmp", "@strncmp", "@strcasecmp", "@strncasecmp", "@memcmp", "@bcmp");
  private static final long NUMBERS_PER_NAN = (1 << 20) - 1;

  private Conditions() {}

  /** The weights of the true edge and the false one. */
  static Optional<long[]> weights(IrFlow flow, Instruction branch) {
    Site site =
        ConditionalBranch.of(branch)
            .map(it -> flow.definition(it.condition().value()))
            .orElse(null);
    if (site == null || (site.opcode() != Opcode.ICMP && site.opcode() != Opcode.FCMP)) {
      return Optional.empty();
    }
    Instruction comparison = site.instruction();
    String kind = kind(flow, site);
    if (comparison.has("ord") || comparison.has("uno")) {
      return Optional.of(
          comparison.has("ord")
              ? new long[] {NUMBERS_PER_NAN, 1}
              : new long[] {1, NUMBERS_PER_NAN});
    } else if (TABLE.get("likely-" + kind).stream().anyMatch(comparison::has)) {
      return Optional.of(new long[] {20, 12});
    }
    return TABLE.get("unlikely-" + kind).stream().anyMatch(comparison::has)
        ? Optional.of(new long[] {12, 20})
        : Optional.empty();
  }

  private static String kind(IrFlow flow, Site comparison) {
    Operand left = Binary.of(comparison).left().operand();
    if (comparison.opcode() == Opcode.FCMP || left.type() instanceof Type.Pointer) {
      return comparison.opcode() == Opcode.FCMP ? "float" : "pointer";
    }
    Optional<BigInteger> right = Constants.integer(Binary.of(comparison).right().operand());
    Site source = flow.definition(left.value());
    Instruction.Call call = source == null ? null : source.instruction().call();
    boolean testsOneBit =
        source != null
            && source.opcode() == Opcode.AND
            && Constants.integer(Binary.of(source).right().operand())
                .filter(it -> it.abs().bitCount() == 1)
                .isPresent();
    if (right.isEmpty() || testsOneBit) {
      return "";
    }
    return call != null && STRING_COMPARISONS.contains(call.calleeName())
        ? "string"
        : right.get().toString();
  }
}
