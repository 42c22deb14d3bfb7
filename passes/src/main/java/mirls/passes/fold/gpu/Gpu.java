package mirls.passes.fold.gpu;

import java.util.List;
import java.util.Optional;
import mirls.passes.tables.AmdgpuOpcodes;
import mirls.passes.tables.LlvmTables;
import mirls.passes.tables.RegisterClass;
import mirls.passes.tables.Subtarget;
import mirls.passes.tables.TargetSpec;
import org.jspecify.annotations.Nullable;

/** The properties of one AMDGPU subtarget that decide what folds. */
public record Gpu(Subtarget subtarget) {
  private static final String BACKEND = "AMDGPU";

  /** The AMDGPUs among some subtargets, if the tables name their operands. */
  public static List<Gpu> among(List<Subtarget> subtargets) {
    return subtargets.stream().filter(Gpu::isOne).map(Gpu::new).toList();
  }

  public static boolean isOne(Subtarget it) {
    return isAmdgpu(it) && it.target().hasOwnNames();
  }

  public static boolean isAmdgpu(Subtarget it) {
    return it.target().name().equals(BACKEND) && !it.spec().triple().startsWith("r600");
  }

  /** Another CPU, with no features beyond its own. */
  public Gpu withCpu(String cpu) {
    return new Gpu(tables().subtarget(new TargetSpec("amdgcn", cpu, "")).orElseThrow());
  }

  public LlvmTables tables() {
    return subtarget.tables();
  }

  /** Opaque if there is no such opcode. */
  public Shape shape(String opcode) {
    return Shape.of(subtarget.target(), opcode);
  }

  public RegisterClass registerClass(String name) {
    return subtarget.target().registerClasses().get(name);
  }

  /** For messages. */
  public String name() {
    return subtarget.cpu().isEmpty() ? "the default CPU" : subtarget.label();
  }

  public boolean has(String feature) {
    return subtarget.has(feature);
  }

  /** How many scalar registers and literals a vector instruction may read. */
  public int busPlaces(Shape shape) {
    return has("gfx10-insts") && !shape.isWideShift() ? 2 : 1;
  }

  public boolean takesLiteralsIn(Shape shape) {
    return !shape.is(AmdgpuOpcodes.Kind.VOP3) || has("vop3-literal");
  }

  /** From gfx90a on, memory instructions read and write AGPRs, and scalars move into them. */
  public boolean hasGeneralAgprs() {
    return has("gfx90a-insts");
  }

  public boolean isWave32() {
    return has("wavefrontsize32") || (has("gfx10-insts") && !has("wavefrontsize64"));
  }

  /** The register that carries between the lanes' additions. */
  public String carryRegister() {
    return isWave32() ? "$vcc_lo" : "$vcc";
  }

  public boolean encodes(Shape shape) {
    return shape.opcode().filter(it -> AmdgpuOpcodes.isEncodable(it, subtarget)).isPresent();
  }

  /** The class that an explicit operand needs, if it has one. */
  public @Nullable RegisterClass classOf(Shape shape, int index) {
    return shape.opcode().flatMap(it -> it.operand(index)).flatMap(subtarget::classOf).orElse(null);
  }

  public int bits(RegisterClass registerClass) {
    return subtarget.sizeOf(registerClass).bits();
  }

  /** The class of AGPRs that is as wide as another class. */
  public Optional<RegisterClass> agprsLike(RegisterClass other) {
    int bits = bits(other);
    String alignment = hasGeneralAgprs() ? "_align2" : "";
    return subtarget.target().registerClass(bits == 32 ? "agpr_32" : "areg_" + bits + alignment);
  }
}
