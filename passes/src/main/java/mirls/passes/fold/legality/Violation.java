package mirls.passes.fold.legality;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import mirls.grammar.mir.RegisterFlag;
import mirls.grammar.text.Code;
import mirls.passes.fold.draft.Arg;
import mirls.passes.fold.draft.Datum;
import mirls.passes.fold.draft.Inst;
import mirls.passes.fold.draft.Reg;
import mirls.passes.fold.gpu.AcceptedConstants;
import mirls.passes.fold.gpu.Classes;
import mirls.passes.fold.gpu.Gpu;
import mirls.passes.fold.gpu.Shape;
import mirls.passes.tables.AmdgpuOpcodes;
import mirls.passes.tables.PhysicalRegister;

/**
 * A broken rule of encoding that LLVM's verifier rejects. The verifier is laxer than {@link
 * Legality}: it counts no frame index, and takes the parts of a register for one read.
 */
public record Violation(Arg operand, Code code, String message) {
  private static final Code LITERAL = Code.FOLD_LITERAL;
  private static final Code BUS = Code.FOLD_CONSTANT_BUS;
  private static final String WRITE_LANE = "V_WRITELANE_B32";
  private static final List<String> SOURCES =
      List.of("imm", "src0", "src1", "src2", "src3", "src0X", "vsrc1X", "src0Y", "vsrc1Y");

  /** The first in an instruction. */
  public static Optional<Violation> in(Inst inst, Gpu gpu) {
    Shape shape = inst.shape();
    for (int index = 0; index < shape.operandCount(); index++) {
      Arg arg = inst.arg(index);
      if (arg.accepted().takes() == AcceptedConstants.Takes.INLINE && Costs.isLiteral(arg, gpu)) {
        return of(arg, LITERAL, Costs.inlineOnly(arg.datum(), arg));
      }
    }
    boolean vector = shape.is(AmdgpuOpcodes.Kind.VALU);
    if (!vector && !shape.is(AmdgpuOpcodes.Kind.SOP2) && !shape.is(AmdgpuOpcodes.Kind.SOPC)) {
      return Optional.empty();
    }
    List<Arg> costly = new ArrayList<>(0);
    for (String name : vector ? SOURCES : List.of("src0", "src1")) {
      if (shape.has(name)) {
        Arg arg = inst.arg(name);
        // A scalar where only a VGPR may stand is one mistake, and is told as a wrong class.
        boolean scalar =
            Costs.isScalarRead(arg, gpu) && !Classes.isVgpr(gpu.classOf(shape, arg.index()));
        if (scalar || (Costs.isLiteral(arg, gpu) && !arg.datum().isFrameIndex())) {
          costly.add(arg);
        }
      }
    }
    if (inst.is(WRITE_LANE)) {
      // Its lane may come from $m0 at no cost, and the verifier counts none of its constants.
      costly.removeIf(arg -> arg.reg() == null || arg.toString().equals("$m0"));
    }
    if (costly.isEmpty()) {
      return Optional.empty();
    }
    return literals(costly, gpu).or(() -> vector ? bus(inst, costly, gpu) : Optional.empty());
  }

  private static Optional<Violation> literals(List<Arg> costly, Gpu gpu) {
    Arg first = null;
    for (Arg arg : costly) {
      if (arg.reg() != null) {
        continue;
      }
      if (!gpu.takesLiteralsIn(arg.owner().shape())) {
        return of(arg, LITERAL, Costs.noLiteralIn(arg.datum(), gpu));
      }
      if (first == null) {
        first = arg;
      } else if (!first.datum().equals(arg.datum())) {
        String message = "expected at most one literal, found " + arg + " beside " + first;
        return of(arg, LITERAL, message);
      }
    }
    return Optional.empty();
  }

  private static Optional<Violation> bus(Inst inst, List<Arg> costly, Gpu gpu) {
    List<Datum> holders = new ArrayList<>();
    implicitScalar(inst, gpu)
        .filter(it -> costly.stream().noneMatch(arg -> overlap(it, arg.datum())))
        .ifPresent(holders::add);
    int places = gpu.busPlaces(inst.shape());
    for (Arg arg : costly) {
      Reg reg = arg.reg();
      Datum whole = reg == null ? arg.datum() : new Datum.Of(reg);
      if (holders.contains(whole)) {
        continue;
      }
      if (holders.size() == places) {
        return of(arg, BUS, "no room for " + arg + ": " + Costs.busTaken(holders, places, gpu));
      }
      holders.add(whole);
    }
    return Optional.empty();
  }

  private static Optional<Datum> implicitScalar(Inst inst, Gpu gpu) {
    for (Arg arg : inst.is(WRITE_LANE) ? List.<Arg>of() : inst.args()) {
      if (arg.has(RegisterFlag.IMPLICIT)
          && Costs.isScalarRead(arg, gpu)
          && arg.datum() instanceof Datum.Of read
          && !read.reg().isVirtual()) {
        return Optional.of(read);
      }
    }
    return Optional.empty();
  }

  private static boolean overlap(Datum one, Datum other) {
    PhysicalRegister first = one instanceof Datum.Of it ? it.reg().physical() : null;
    PhysicalRegister second = other instanceof Datum.Of it ? it.reg().physical() : null;
    return first != null && second != null && first.overlaps(second);
  }

  private static Optional<Violation> of(Arg operand, Code code, String message) {
    return Optional.of(new Violation(operand, code, message));
  }
}
