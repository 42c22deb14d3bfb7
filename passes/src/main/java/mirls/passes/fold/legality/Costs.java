package mirls.passes.fold.legality;

import java.util.Collection;
import java.util.Set;
import java.util.stream.Collectors;
import mirls.grammar.mir.RegisterFlag;
import mirls.grammar.text.Wording;
import mirls.passes.fold.draft.Arg;
import mirls.passes.fold.draft.Datum;
import mirls.passes.fold.draft.Reg;
import mirls.passes.fold.gpu.AcceptedConstants;
import mirls.passes.fold.gpu.Gpu;
import mirls.passes.tables.PhysicalRegister;

/** What an operand takes of the two scarce things: the literal and the constant bus. */
final class Costs {
  /** Of the implicit operands only these count; {@code $exec} and {@code $mode} are free. */
  private static final Set<String> CARRIED = Set.of("$vcc", "$vcc_lo", "$m0");

  private Costs() {}

  static boolean isInline(Datum datum, AcceptedConstants accepted, Gpu gpu) {
    return datum instanceof Datum.Imm it
        && accepted.takes() != AcceptedConstants.Takes.LITERAL
        && accepted.format().isInline(it.value(), gpu);
  }

  /** A frame index counts, as it may turn into one. */
  static boolean isLiteral(Arg arg, Gpu gpu) {
    AcceptedConstants accepted = arg.accepted();
    return arg.reg() == null
        && (accepted.isSource() || accepted.takes() == AcceptedConstants.Takes.LITERAL)
        && !isInline(arg.datum(), accepted, gpu);
  }

  static boolean isScalarRead(Arg arg, Gpu gpu) {
    Reg reg = arg.reg();
    if (reg == null || arg.has(RegisterFlag.DEF)) {
      return false;
    }
    return (arg.has(RegisterFlag.IMPLICIT) && !reg.isVirtual())
        ? CARRIED.contains(reg.name())
        : ridesTheBus(reg, gpu);
  }

  static boolean ridesTheBus(Reg reg, Gpu gpu) {
    PhysicalRegister physical = reg.physical();
    if (physical == null) {
      return reg.isScalar();
    }
    return !reg.name().startsWith("$sgpr_null")
        && (gpu.registerClass("sreg_32").contains(physical)
            || gpu.registerClass("sreg_64").contains(physical));
  }

  static String noLiteralIn(Datum datum, Gpu gpu) {
    return datum + " is not an inline constant, and VOP3 takes no literal on " + gpu.name();
  }

  static String inlineOnly(Datum datum, Arg arg) {
    return "%s is not an inline constant, and %s of %s takes no literal"
        .formatted(datum, arg.name(), arg.owner().opcode());
  }

  static String literalTaken(Datum datum, Datum holder) {
    return datum + " would be a second literal beside " + holder + ", and there is room for one";
  }

  static String busTaken(Collection<Datum> holders, int places, Gpu gpu) {
    return "the constant bus is taken by %s (it has %s here on %s)"
        .formatted(
            holders.stream()
                .limit(places)
                .map(Datum::toString)
                .collect(Collectors.joining(" and ")),
            Wording.count(places, "place"),
            gpu.name());
  }
}
