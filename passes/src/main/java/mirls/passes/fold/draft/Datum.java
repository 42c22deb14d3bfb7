package mirls.passes.fold.draft;

import java.util.Optional;
import mirls.passes.fold.gpu.Classes;
import mirls.passes.tables.RegisterClass;
import mirls.passes.tables.SubRegisterIndex;
import org.jspecify.annotations.Nullable;

/** What an operand holds. Its {@code toString} is its spelling in MIR. */
public sealed interface Datum {
  /** A register, or a part of one. */
  record Of(Reg reg, @Nullable SubRegisterIndex part) implements Datum {
    public Of(Reg reg) {
      this(reg, null);
    }

    /** The class of what is read. */
    public @Nullable RegisterClass registerClass() {
      return Classes.ofPart(reg.registerClass(), part);
    }

    @Override
    public String toString() {
      return part == null ? reg.name() : reg.name() + "." + part.name();
    }
  }

  record Imm(long value) implements Datum {
    /** What a subregister of a register with this value holds, sign-extended. */
    public Optional<Imm> part(@Nullable SubRegisterIndex part) {
      if (part == null) {
        return Optional.of(this);
      }
      SubRegisterIndex.Extent extent = part.extent();
      int above = Long.SIZE - extent.offset() - extent.size();
      return extent.offset() < 0 || above < 0
          ? Optional.empty()
          : Optional.of(new Imm(value << above >> (Long.SIZE - extent.size())));
    }

    @Override
    public String toString() {
      return Long.toString(value);
    }
  }

  /** A constant that is only known later: a frame index or the address of a global. */
  record Address(String text, boolean isFrameIndex) implements Datum {
    @Override
    public String toString() {
      return text;
    }
  }

  /** The subregister index that places an input of a REG_SEQUENCE. */
  record Place(SubRegisterIndex index) implements Datum {
    @Override
    public String toString() {
      return "%subreg." + index.name();
    }
  }

  /** A block, a mask, metadata: anything that is only passed through. */
  record Verbatim(String text, boolean isMask) implements Datum {
    @Override
    public String toString() {
      return text;
    }
  }

  default boolean isFrameIndex() {
    return false;
  }
}
