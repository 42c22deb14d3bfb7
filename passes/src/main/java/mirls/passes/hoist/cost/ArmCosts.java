package mirls.passes.hoist.cost;

import java.util.Optional;
import java.util.stream.IntStream;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Type;
import mirls.grammar.ir.Value;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Site;
import mirls.passes.flow.Use;
import mirls.passes.roles.gep.Gep;
import mirls.passes.roles.ir.Binary;
import mirls.passes.tables.Subtarget;
import mirls.passes.types.Types;

/** ARM, Thumb2 and Thumb1. */
final class ArmCosts implements CostModel {
  private final Subtarget subtarget;
  private final IrFlow flow;
  private final boolean thumb;
  private final boolean thumb2;

  ArmCosts(Subtarget subtarget, IrFlow flow) {
    this.subtarget = subtarget;
    this.flow = flow;
    this.thumb = subtarget.has("thumb-mode");
    this.thumb2 = thumb && subtarget.has("thumb2");
  }

  @Override
  public String name() {
    return thumb2 ? "Thumb2" : thumb ? "Thumb1" : "ARM";
  }

  @Override
  public int baseCost(Immediate constant) {
    if (constant.unsigned().bitLength() >= Long.SIZE) {
      return 4;
    }
    int low = constant.unsigned().intValue();
    if (thumb && !thumb2) {
      boolean shiftedByte = low >>> Integer.numberOfTrailingZeros(low) >>> Byte.SIZE == 0;
      return constant.bits() == Byte.SIZE || constant.isWithin(0, 255)
          ? 1
          : constant.isWithin(-256, Long.MAX_VALUE) || shiftedByte ? 2 : 3;
    }
    return constant.isWithin(0, 65535) || isEncodable(low) || isEncodable(~low)
        ? 1
        : subtarget.has("v6t2") ? 2 : 3;
  }

  @Override
  public int cost(Use use, Immediate constant) {
    int plain = baseCost(constant);
    Instruction user = use.site().instruction();
    return switch (user.opcode()) {
      case SDIV, UDIV, SREM, UREM -> Binary.isRight(use) ? 0 : plain;
      case GETELEMENTPTR -> Gep.isIndex(use.index()) ? 0 : plain;
      case AND ->
          constant.is(255) || constant.is(65535)
              ? 0
              : Math.min(plain, baseCost(constant.inverted()));
      case ADD -> additionCost(constant);
      case XOR -> constant.isWithin(-1, -1) ? 0 : plain;
      case ICMP -> {
        if ((thumb
                && constant.bits() == Integer.SIZE
                && constant.isWithin(thumb2 ? -4095 : -255, -1))
            || saturates(use.site(), constant)) {
          yield 0;
        }
        boolean asksForSign =
            Binary.isRight(use)
                && constant.isWithin(-1, -1)
                && (user.has("sgt") || user.has("sle"));
        yield asksForSign ? 1 : plain;
      }
      case SELECT -> saturates(use.site(), constant) ? 0 : plain;
      default -> plain;
    };
  }

  @Override
  public int additionCost(Immediate constant) {
    return Math.min(baseCost(constant), baseCost(constant.negated()));
  }

  @Override
  public int offsetSizeCost(Immediate offset) {
    return offset.isWithin(0, 255) ? 0 : 1;
  }

  @Override
  public boolean canAdd(long offset) {
    return (thumb && !thumb2)
        ? offset >= -255 && offset <= 255
        : isEncodable((int) Math.abs(offset));
  }

  @Override
  public boolean canAddress(long offset, Type accessed, long bits) {
    long bytes = Math.max(1, bits / Byte.SIZE);
    long distance = Math.abs(offset);
    if (offset == 0 || Long.bitCount(bits) != 1) {
      return offset == 0;
    } else if (thumb && !thumb2) {
      long scale = Math.min(4, bytes);
      return offset > 0 && offset % scale == 0 && offset / scale < 32;
    } else if (accessed instanceof Type.Vector) {
      return false;
    } else if ((Types.isFloat(accessed) && subtarget.has("vfp2sp")) || (thumb && bytes == 8)) {
      return distance % 4 == 0 && distance < 1024;
    }
    boolean shortRange = thumb ? offset < 0 : bytes == 2;
    return bytes <= 4
        && (thumb || !Types.isFloat(accessed))
        && distance < (shortRange ? 256 : 4096);
  }

  /** ARM takes a byte rotated by an even amount; Thumb2 one shifted by any, or a repeated one. */
  private boolean isEncodable(int value) {
    if (!thumb) {
      return IntStream.range(0, 16)
          .anyMatch(turn -> Integer.rotateLeft(value, 2 * turn) >>> Byte.SIZE == 0);
    }
    int low = value & 0xFF;
    int second = value & 0xFF00;
    return value >>> Integer.numberOfTrailingZeros(value) >>> Byte.SIZE == 0
        || value == low * 0x00010001
        || value == low * 0x01010101
        || value == second * 0x00010001;
  }

  /** The lower bound of a clamp that one instruction does: SSAT, or a conversion from float. */
  private boolean saturates(Site site, Immediate bound) {
    Optional<Value> clamped = Saturation.clampedBy(flow, site, bound);
    if (bound.bits() <= Integer.SIZE) {
      return clamped.isPresent() && (thumb ? thumb2 : subtarget.has("v6"));
    }
    return subtarget.has("vfp2sp")
        && bound.isWithin(Integer.MIN_VALUE, Integer.MIN_VALUE)
        && clamped.map(flow::definition).filter(it -> it.opcode() == Opcode.FPTOSI).isPresent();
  }
}
