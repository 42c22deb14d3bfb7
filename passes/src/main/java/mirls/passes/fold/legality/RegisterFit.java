package mirls.passes.fold.legality;

import java.util.List;
import java.util.Optional;
import mirls.passes.fold.draft.Arg;
import mirls.passes.fold.draft.Datum;
import mirls.passes.fold.draft.Inst;
import mirls.passes.fold.draft.Reg;
import mirls.passes.fold.gpu.Classes;
import mirls.passes.fold.gpu.Gpu;
import mirls.passes.fold.gpu.Shape;
import mirls.passes.tables.AmdgpuOpcodes;
import mirls.passes.tables.OpcodeFlag;
import mirls.passes.tables.PhysicalRegister;
import mirls.passes.tables.RegisterClass;

/** Whether a register is of a kind that an operand takes, whatever the constant bus holds. */
public final class RegisterFit {
  private static final List<String> MEMORY_DATA = List.of("vdst", "vdata", "data0", "data1");

  private RegisterFit() {}

  public static Optional<String> objection(Arg arg, Datum.Of read, Gpu gpu) {
    RegisterClass wanted = gpu.classOf(arg.owner().shape(), arg.index());
    PhysicalRegister physical = read.reg().physical();
    boolean fits =
        physical != null
            ? wanted != null && wanted.contains(physical)
            : narrowed(arg, read, gpu).isPresent();
    if (!fits) {
      RegisterClass found = read.registerClass();
      return Optional.of(
          expectation(arg, gpu) + ", and " + read + (found == null ? " is none" : " is " + found));
    }
    return agprRules(arg, read.reg(), gpu);
  }

  /** The class that a virtual register needs in order to stand there. */
  public static Optional<RegisterClass> narrowed(Arg arg, Datum.Of read, Gpu gpu) {
    RegisterClass wanted = gpu.classOf(arg.owner().shape(), arg.index());
    RegisterClass whole = read.reg().registerClass();
    return wanted == null || whole == null
        ? Optional.empty()
        : Classes.narrow(whole, read.part(), wanted).filter(RegisterClass::isAllocatable);
  }

  static String expectation(Arg arg, Gpu gpu) {
    RegisterClass wanted = gpu.classOf(arg.owner().shape(), arg.index());
    String place = arg.name() + " of " + arg.owner().opcode();
    if (wanted == null) {
      return place + " takes no register";
    }
    return place + (arg.accepted().isSource() ? " takes " : " takes only a register of ") + wanted;
  }

  private static Optional<String> agprRules(Arg arg, Reg reg, Gpu gpu) {
    Inst inst = arg.owner();
    Shape shape = inst.shape();
    if (inst.is("V_ACCVGPR_WRITE_B32_e64") && reg.isScalar() && !gpu.hasGeneralAgprs()) {
      return Optional.of(gpu.name() + " cannot write an AGPR from an SGPR");
    }
    if (!shape.is(OpcodeFlag.MAY_LOAD)
        && !shape.is(OpcodeFlag.MAY_STORE)
        && !shape.is(AmdgpuOpcodes.Kind.DS)) {
      return Optional.empty();
    }
    if (reg.isAgpr() && !gpu.hasGeneralAgprs()) {
      return Optional.of("memory instructions take no AGPR on " + gpu.name());
    }
    boolean mixes =
        MEMORY_DATA.contains(arg.name())
            && MEMORY_DATA.stream()
                .filter(name -> shape.has(name) && !name.equals(arg.name()))
                .anyMatch(
                    name ->
                        inst.arg(name).datum() instanceof Datum.Of other
                            && other.reg().isAgpr() != reg.isAgpr());
    return mixes
        ? Optional.of("the data of " + shape + " must be all in AGPRs or all in VGPRs")
        : Optional.empty();
  }
}
