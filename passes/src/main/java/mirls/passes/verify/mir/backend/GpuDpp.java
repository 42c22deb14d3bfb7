package mirls.passes.verify.mir.backend;

import java.util.stream.Stream;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.text.Code;

/**
 * Marks a DPP control that stands for nothing, or for a movement of lanes that the GPU lacks.
 *
 * <pre>
 * wrong on gfx1030: V_MOV_B32_dpp $vgpr0, $vgpr1, 323, 15, 15, 0
 * right:            V_MOV_B32_dpp $vgpr0, $vgpr1, 321, 15, 15, 0
 * </pre>
 */
final class GpuDpp {
  private enum Movement {
    WITHIN_ROW,
    ACROSS_ROWS,
    ROW_SHARE,
    ROW_XMASK,
    NONE
  }

  private GpuDpp() {}

  static void check(TargetSite at) {
    if (at.named("dpp_ctrl") instanceof MachineOperand.Immediate control) {
      String fault = fault(at, movementOf(control.value()));
      if (!fault.isEmpty()) {
        at.error(control, Code.MIR_IMMEDIATE, control.value() + " " + fault);
      }
    }
  }

  private static String fault(TargetSite at, Movement movement) {
    String gpu = at.subtarget().label();
    boolean isOld = at.lacks("gfx10-insts");
    if (movement == Movement.NONE) {
      return "is no DPP control";
    } else if (movement == Movement.ACROSS_ROWS && at.subtarget().has("gfx10-insts")) {
      return "moves lanes across rows, which " + gpu + " cannot";
    } else if (movement == Movement.ROW_XMASK && isOld) {
      return "is a row_xmask, which " + gpu + " lacks";
    } else if (movement == Movement.ROW_SHARE && isOld && at.lacks("gfx90a-insts")) {
      return "is a row_share or row_newbcast, which " + gpu + " lacks";
    } else if (movement != Movement.ROW_SHARE && at.subtarget().has("dpp-64bit") && isWide(at)) {
      return "does not work on 64 bits: expected a broadcast within the row, 336 to 351";
    }
    return "";
  }

  private static Movement movementOf(long control) {
    long amount = control & 0xF;
    return switch ((int) Math.min(control >>> 4, 0x17)) {
      case 0x10, 0x11, 0x12 -> amount == 0 ? Movement.NONE : Movement.WITHIN_ROW;
      case 0x13 -> amount % 4 == 0 ? Movement.ACROSS_ROWS : Movement.NONE;
      case 0x14 ->
          amount < 2 ? Movement.WITHIN_ROW : amount < 4 ? Movement.ACROSS_ROWS : Movement.NONE;
      case 0x15 -> Movement.ROW_SHARE;
      case 0x16 -> Movement.ROW_XMASK;
      case 0x17 -> Movement.NONE;
      default -> Movement.WITHIN_ROW;
    };
  }

  /** The pseudo of a 64-bit move is split where need be. */
  private static boolean isWide(TargetSite at) {
    return !at.opcode().name().endsWith("PSEUDO")
        && Stream.of("vdst", "src0", "src1", "src2")
            .flatMap(name -> at.opcode().operand(at.opcode().indexOf(name)).stream())
            .flatMap(info -> at.subtarget().classOf(info).stream())
            .anyMatch(it -> it.name().startsWith("vreg_64"));
  }
}
