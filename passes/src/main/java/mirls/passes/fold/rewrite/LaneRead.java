package mirls.passes.fold.rewrite;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import mirls.passes.fold.draft.Arg;
import mirls.passes.fold.draft.Datum;
import mirls.passes.fold.draft.Inst;
import mirls.passes.tables.MachineOpcode;

/**
 * Reading one lane of a value that is the same in all of them is a scalar move.
 *
 * <pre>
 * before: %0 = V_MOV_B32_e32 5;  %1 = V_READFIRSTLANE_B32 %0
 * after:  %1 = S_MOV_B32 5
 * </pre>
 */
final class LaneRead {
  private LaneRead() {}

  /** Whether the offering is one of a uniform value to a lane read, whatever came of it. */
  static boolean apply(Folding folding, Offering offering) {
    Inst reader = offering.reader();
    Arg use = offering.use();
    String opcode = reader.opcode();
    if (!(reader.is("V_READFIRSTLANE_B32") || reader.is("V_READLANE_B32"))
        || !use.equals(reader.arg("src0"))
        || (offering.value() instanceof Datum.Of it && !it.reg().isScalar())) {
      return false;
    }
    Optional<String> doubt = Lanes.mayChangeBetween(offering.move(), reader);
    if (doubt.isPresent()) {
      folding.journal().refused(use, doubt.get());
      return true;
    }
    offering.deliver();
    MachineOpcode read = reader.shape().opcode().orElseThrow();
    List<Arg> optional =
        reader.args().stream()
            .skip((long) read.operands().size() + read.implicitUses().size())
            .toList();
    Moves.reduce(folding, reader, use, true);
    reader.become(
        reader.shape(), Stream.concat(reader.args().stream(), optional.stream()).toList());
    reader.setFlags(reader.flags().stream().filter(it -> !it.equals("noconvergent")).toList());
    String words = "all lanes hold %s, so %s becomes %s %s";
    folding.journal().folded(use, words.formatted(use, opcode, reader.opcode(), use));
    return true;
  }
}
