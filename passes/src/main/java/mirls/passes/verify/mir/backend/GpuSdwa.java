package mirls.passes.verify.mir.backend;

import java.util.regex.Pattern;
import java.util.stream.Stream;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.text.Code;
import mirls.passes.flow.GpuRegisters;
import mirls.passes.tables.Limit;
import org.jspecify.annotations.Nullable;

/**
 * Marks what the SDWA encoding of a GPU cannot hold.
 *
 * <pre>
 * wrong on fiji: V_MOV_B32_sdwa 0, $sgpr0, 0, 6, 0, 5
 * right:         V_MOV_B32_sdwa 0, $vgpr0, 0, 6, 0, 5
 * </pre>
 */
final class GpuSdwa {
  private static final Limit SELECTORS = new Limit(0, 6);
  private static final long PRESERVE = 2;
  private static final long NEG_ABS_OR_SEXT = 0b10011;
  private static final Pattern FROM_BYTE_FLOAT = Pattern.compile("V_CVT_(PK_)?F32_(FP|BF)8_sdwa");

  private GpuSdwa() {}

  static void check(TargetSite at) {
    String gpu = at.subtarget().label();
    if (at.lacks("sdwa")) {
      at.error(at.instruction().opcodeWord(), Code.MIR_PROPERTY, gpu + " has no SDWA instructions");
      return;
    }
    Stream.of("dst_sel", "src0_sel", "src1_sel")
        .forEach(it -> at.require(at.opcode().indexOf(it), SELECTORS));
    Stream.of("src0", "src1", "src2").forEach(it -> checkSource(at, at.named(it)));
    if (at.lacks("sdwa-omod")) {
      at.requireZero("omod", "SDWA has no output modifier on " + gpu);
    }
    if (at.opcode().name().startsWith("V_CMP") && at.lacks("sdwa-out-mods-vopc")) {
      at.requireZero("clamp", "an SDWA comparison has none on " + gpu);
    }
    if ((at.number("src0_modifiers") & NEG_ABS_OR_SEXT) != 0
        && FROM_BYTE_FLOAT.matcher(at.opcode().name()).matches()) {
      at.requireZero("src0_modifiers", "an 8-bit float takes none");
    }
    if (at.named("dst_unused") instanceof MachineOperand.Immediate unused
        && unused.value() == PRESERVE) {
      checkPreserved(at, unused);
    }
  }

  private static void checkSource(TargetSite at, @Nullable MachineOperand source) {
    if (source != null && !(source instanceof MachineOperand.Register)) {
      at.expect(source, Code.MIR_OPERAND_KIND, "a register as a source of SDWA");
    } else if (source != null
        && at.lacks("sdwa-scalar")
        && new GpuRegisters(at.scope()).isScalar(source)) {
      at.expect(
          source,
          Code.MIR_REGISTER_CLASS,
          "a VGPR, as SDWA reads no other on " + at.subtarget().label());
    }
  }

  private static void checkPreserved(TargetSite at, MachineOperand unused) {
    MachineOperand.Register old =
        at.instruction().operands().stream()
            .filter(MachineOperand::isImplicit)
            .map(MachineOperand.Register.class::cast)
            .filter(it -> it.tiedTo() == 0)
            .findFirst()
            .orElse(null);
    if (old == null) {
      at.error(
          unused,
          Code.MIR_TIE,
          "to preserve the unused bits, expected their old value as an implicit operand with '(tied-def 0)'");
    } else if (old.isPhysical()
        && at.named("vdst") instanceof MachineOperand.Register result
        && !result.name().equals(old.name())) {
      at.expect(old, Code.MIR_TIE, result.name() + ", whose unused bits are preserved");
    }
  }
}
