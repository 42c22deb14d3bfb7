package mirls.grammar.mir;

import mirls.grammar.ir.Attribute;

import java.util.List;
import mirls.grammar.ir.Metadata;
import mirls.grammar.ir.Names;
import mirls.grammar.text.Node;
import mirls.grammar.text.Word;
import org.jspecify.annotations.Nullable;

/** An operand of a machine instruction. Its span includes its flags. */
public sealed interface MachineOperand extends Node {
  default boolean isImplicit() {
    return false;
  }

  /**
   * A virtual register ({@code %3}, {@code %x}), a physical one ({@code $rax}) or {@code $noreg}.
   *
   * @param flags bits of {@link RegisterFlag}; a register left of {@code =} has DEF
   * @param suffix what is written after the name, if anything is
   */
  record Register(
      int start, int end, int flags, int nameStart, String name, @Nullable Suffix suffix)
      implements MachineOperand {
    public static final String NONE = "$noreg";

    /** The class may also be a register bank, or {@code _}. {@code tiedTo} is -1 without a tie. */
    public record Suffix(
        @Nullable Word subRegister,
        @Nullable Word registerClass,
        @Nullable LowLevelType type,
        int tiedTo) {}

    public boolean has(RegisterFlag flag) {
      return (flags & flag.bit()) != 0;
    }

    public boolean isDef() {
      return has(RegisterFlag.DEF);
    }

    @Override
    public boolean isImplicit() {
      return has(RegisterFlag.IMPLICIT);
    }

    /** Whether it takes a value from before its instruction or bundle. */
    public boolean isRead() {
      return !isDef() && !has(RegisterFlag.UNDEF) && !has(RegisterFlag.INTERNAL);
    }

    public boolean isVirtual() {
      return name.charAt(0) == '%';
    }

    public boolean isPhysical() {
      return !isVirtual() && !name.equals(NONE);
    }

    public Word nameWord() {
      return new Word(nameStart, Math.min(end, nameStart + name.length()), name);
    }

    public @Nullable Word subRegister() {
      return suffix == null ? null : suffix.subRegister;
    }

    public @Nullable Word registerClass() {
      return suffix == null ? null : suffix.registerClass;
    }

    public @Nullable LowLevelType type() {
      return suffix == null ? null : suffix.type;
    }

    /** The index in {@code (tied-def N)}, or -1. */
    public int tiedTo() {
      return suffix == null ? -1 : suffix.tiedTo;
    }
  }

  record Immediate(int start, int end, long value) implements MachineOperand {}

  /** {@code i32 7}, {@code float 1.0}. */
  record TypedConstant(int start, int end, String type, String literal) implements MachineOperand {
    public boolean isInteger() {
      return Names.isNumbered(type);
    }
  }

  /**
   * Something that the function numbers: {@code %bb.1.loop}, {@code %stack.0}, {@code %const.0 +
   * 8}.
   */
  record Slot(int start, int end, Slot.Kind kind, int number, String name, long offset)
      implements MachineOperand {
    public enum Kind {
      BLOCK("%bb."),
      STACK("%stack."),
      FIXED_STACK("%fixed-stack."),
      CONSTANT_POOL("%const."),
      JUMP_TABLE("%jump-table.");

      private final String prefix;

      Kind(String prefix) {
        this.prefix = prefix;
      }

      public String prefix() {
        return prefix;
      }
    }

    public boolean isFrameIndex() {
      return kind == Slot.Kind.STACK || kind == Slot.Kind.FIXED_STACK;
    }
  }

  /**
   * An operand that is a name. Those of IR are spelt as in IR: {@code @f}, and {@code %x} for
   * {@code %ir.x}. Subregister indices, masks and mnemonics are bare.
   */
  record Symbol(int start, int end, Symbol.Kind kind, String name, long offset)
      implements MachineOperand {
    public enum Kind {
      GLOBAL,
      EXTERNAL,
      MC_SYMBOL,
      SUBREGISTER_INDEX,
      REGISTER_MASK,
      /** A target's own spelling of an immediate, such as that of {@code S_DELAY_ALU}. */
      MNEMONIC,
      /** Only memory operands point to the kinds from here on. */
      IR_VALUE,
      IR_CONSTANT,
      PSEUDO_SOURCE
    }
  }

  /**
   * A keyword with arguments, such as {@code intpred(eq)} or {@code CustomRegMask($r0, $r1)}. IR
   * names among them are spelt as in IR.
   */
  record Built(int start, int end, Built.Kind kind, List<Word> arguments, long offset)
      implements MachineOperand {
    public enum Kind {
      BLOCK_ADDRESS,
      TARGET_INDEX,
      INTRINSIC,
      INTEGER_PREDICATE,
      FLOAT_PREDICATE,
      DEBUG_INSTRUCTION_REFERENCE,
      LANE_MASK,
      SHUFFLE_MASK,
      LIVE_OUT,
      CUSTOM_MASK
    }
  }

  /** In inline assembly, the properties or a flag word in words, such as {@code regdef:GR32}. */
record AssemblyWords(int start, int end, List<Attribute> words) implements MachineOperand {}

/** The directive of a {@code CFI_INSTRUCTION}. */
  record FrameDirective(int start, int end, String name, List<Word> arguments)
      implements MachineOperand {}

  record OfMetadata(int start, int end, Metadata metadata) implements MachineOperand {}

  /** {@code target-flags(...)} before another operand. */
  record Flagged(int start, int end, List<Word> flags, MachineOperand operand)
      implements MachineOperand {}

  /** The operand without its target flags. */
  default MachineOperand bare() {
    return this instanceof Flagged flagged ? flagged.operand : this;
  }

  default boolean isRegisterMask() {
    return (this instanceof Symbol symbol && symbol.kind == Symbol.Kind.REGISTER_MASK)
        || (this instanceof Built built && built.kind == Built.Kind.CUSTOM_MASK);
  }
}
