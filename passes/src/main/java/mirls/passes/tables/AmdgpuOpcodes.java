package mirls.passes.tables;

import java.util.Optional;

/** What LLVM's own tables say of AMDGPU opcodes. On other targets the answers are empty. */
public final class AmdgpuOpcodes {
  /** How many kinds of image there are. */
  public static final int DIMENSIONS = 8;

  private AmdgpuOpcodes() {}

  /** Another form of the same operation. */
  public enum Form {
    E32("e32"),
    E64("e64"),
    /** V_SUBREV for V_SUB. */
    REVERSED("rev"),
    /** V_SUB for V_SUBREV. */
    UNREVERSED("orig"),
    SDWA("sdwa"),
    WITHOUT_SDWA("basic"),
    SOPK("sopk"),
    /** An MFMA whose result is early-clobber, for one that is tied to its accumulator. */
    MFMA_EARLY_CLOBBER("clobber"),
    MFMA_AGPR("agpr"),
    WMMA_UNTIED("untied"),
    SCRATCH_SS_FROM_SV("ss-from-sv"),
    SCRATCH_SV_FROM_SS("sv-from-ss"),
    SCRATCH_ST_FROM_SS("st-from-ss"),
    SCRATCH_SV_FROM_SVS("sv-from-svs"),
    GLOBAL_SADDR("saddr"),
    GLOBAL_VADDR("vaddr");

    private final String key;

    Form(String key) {
      this.key = key;
    }
  }

  /** An encoding or a unit, which is a bit of TSFlags that {@code amdgpu-flags.txt} names. */
  public enum Kind {
    SALU,
    VALU,
    SOP2,
    SOPC,
    SOPK,
    VOP3,
    VOP3P,
    SDWA,
    MUBUF,
    DS,
    FP_CLAMP,
    INT_CLAMP,
    CLAMP_LO,
    CLAMP_HI,
    PACKED,
    MAI,
    DOT,
    FLAT_SCRATCH,
    WMMA,
    SWMMAC
  }

  public static boolean is(MachineOpcode opcode, Kind kind) {
    return opcode.target().hasBit(opcode.targetFlags(), kind.name());
  }

  /** False if the tables lack the name or the type of one of its operands. */
  public static boolean isSpelt(MachineOpcode opcode) {
    return opcode.fact("unspelt").isEmpty();
  }

  /** That form may lack an encoding on a given CPU: ask {@link #isEncodable}. */
  public static Optional<MachineOpcode> form(MachineOpcode opcode, Form form) {
    return opcode.fact(form.key).flatMap(opcode.target()::opcode);
  }

  /** False only if the CPU is known and has no encoding for this pseudo. */
  public static boolean isEncodable(MachineOpcode opcode, Subtarget subtarget) {
    return !holdsOn(opcode, "not", subtarget);
  }

  /** Whether a 16-bit result clears the upper half of its register. */
  public static boolean zeroesHighHalf(MachineOpcode opcode, Subtarget subtarget) {
    return holdsOn(opcode, "zeroes", subtarget);
  }

  /** Whether the address of an image instruction has the size for a dimension. True if unknown. */
  public static boolean takesDimension(MachineOpcode opcode, int dimension, boolean isShort) {
    int bit = dimension + (isShort ? DIMENSIONS : 0);
    return opcode.fact("dims").map(it -> (Integer.parseInt(it, 16) >> bit & 1) != 0).orElse(true);
  }

  private static boolean holdsOn(MachineOpcode opcode, String fact, Subtarget subtarget) {
    return opcode
        .fact(fact)
        .filter(group -> opcode.target().cpuGroup(group).contains(subtarget.cpu()))
        .isPresent();
  }
}
