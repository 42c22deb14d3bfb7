package mirls.passes.verify.mir;

import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import mirls.grammar.ir.Names;
import mirls.grammar.ir.Type;
import mirls.grammar.mir.LowLevelType;
import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.text.Wording;
import mirls.passes.flow.RegisterKinds;
import mirls.passes.types.DataLayout;
import org.jspecify.annotations.Nullable;

/** One rule of {@code generic-rules.txt}, about one or two operands of a generic instruction. */
record GenericRule(String name, int first, int second) {
  /** The operand to blame, or -1 for the opcode, and what was expected of it. */
  record Breach(int operand, String expected) {}

  /** An instruction with what its operands' types are. */
  record Typed(MachineInstruction instruction, RegisterKinds kinds, DataLayout layout) {
    @Nullable LowLevelType type(int index) {
      return kinds.typeOf(instruction.operand(index));
    }

    long elementBits(LowLevelType type) {
      return type.pointer() ? layout.pointerBits((int) type.number()) : type.number();
    }

    long bits(LowLevelType type) {
      return elementBits(type) * Math.max(1, type.lanes());
    }
  }

  static GenericRule read(String written) {
    String[] parts = written.split(":", -1);
    return new GenericRule(
        parts[0], Integer.parseInt(parts[1]), Integer.parseInt(parts[parts.length - 1]));
  }

  Optional<Breach> check(Typed typed) {
    LowLevelType one = typed.type(first);
    LowLevelType other = typed.type(second);
    MachineOperand operand = typed.instruction.operand(first);
    return switch (name) {
      case "immediate" -> unless(operand instanceof MachineOperand.Immediate, "an immediate");
      case "accesses" ->
          typed.instruction.memoryOperands().size() == first
              ? Optional.empty()
              : Optional.of(new Breach(-1, Wording.count(first, "memory operand") + " after '::'"));
      case "integer-constant", "float-constant" ->
          other == null ? Optional.empty() : constant(operand, typed.elementBits(other));
      case "width-within" ->
          unless(
              other == null
                  || !(operand instanceof MachineOperand.Immediate it)
                  || (it.value() >= 1 && it.value() < typed.elementBits(other)),
              "a width from 1 to below that of the source");
      default -> one == null || other == null ? Optional.empty() : onTypes(typed, one, other);
    };
  }

  private Optional<Breach> onTypes(Typed typed, LowLevelType one, LowLevelType other) {
    boolean sameLanes = one.lanes() == other.lanes() && one.scalable() == other.scalable();
    String like = " operand " + second + " (" + other + ")";
    return switch (name) {
      case "pointer" -> unless(one.pointer(), "a pointer");
      case "no-pointer" -> unless(!one.pointer(), "no pointer");
      case "vector" -> unless(one.isVector(), "a vector");
      case "no-vector" -> unless(!one.isVector(), "no vector");
      case "lanes" -> unless(sameLanes, "as many lanes as" + like);
      case "lanes-if-vector" ->
          unless(sameLanes || !one.isVector(), "a scalar, or as many lanes as" + like);
      case "wider" ->
          unless(typed.elementBits(one) > typed.elementBits(other), "something wider than" + like);
      case "same-size" -> unless(typed.bits(one) == typed.bits(other), "the size of" + like);
      case "other-type" -> unless(!one.equals(other), "another type than that of" + like);
      case "all-alike" -> firstUnlike(typed, one, 1, typed.instruction.explicitCount());
      case "parts-of" -> parts(typed, first, typed.instruction.explicitCount(), other);
      case "split" -> split(typed);
      case "holds-access", "exceeds-access" -> access(typed, one);
      default -> throw new IllegalStateException("no rule " + name);
    };
  }

  private Optional<Breach> constant(@Nullable MachineOperand operand, long bits) {
    boolean integer = name.startsWith("integer");
    if (!(operand instanceof MachineOperand.TypedConstant constant)
        || constant.isInteger() != integer) {
      return unless(
          false,
          integer ? "a constant such as 'i" + bits + " 1'" : "a constant such as 'float 1.0'");
    }
    long written =
        integer
            ? Names.number(constant.type())
            : Type.Simple.valueOf(constant.type().toUpperCase(Locale.ROOT)).floatBits();
    return unless(written == bits, "a constant of " + bits + " bits, like the result");
  }

  private static Optional<Breach> split(Typed typed) {
    int source = typed.instruction.explicitCount() - 1;
    LowLevelType whole = typed.type(source);
    return whole == null ? Optional.empty() : parts(typed, 0, source, whole);
  }

  private static Optional<Breach> parts(Typed typed, int from, int to, LowLevelType whole) {
    LowLevelType part = Objects.requireNonNull(typed.type(from));
    long total = typed.bits(part) * (to - from);
    return firstUnlike(typed, part, from, to)
        .or(
            () ->
                total == typed.bits(whole)
                    ? Optional.empty()
                    : Optional.of(
                        new Breach(
                            -1,
                            "parts that add up to the "
                                + typed.bits(whole)
                                + " bits of "
                                + whole
                                + ", not to "
                                + total)));
  }

  private static Optional<Breach> firstUnlike(Typed typed, LowLevelType model, int from, int to) {
    return IntStream.range(from, to)
        .filter(
            index ->
                typed.instruction.operand(index) instanceof MachineOperand.Register
                    && !model.equals(typed.type(index)))
        .mapToObj(index -> new Breach(index, model + ", like the operands before it"))
        .findFirst();
  }

  private Optional<Breach> access(Typed typed, LowLevelType value) {
    LowLevelType memory = typed.instruction.memoryOperands().get(0).type();
    if (memory == null || memory.scalable() || value.scalable()) {
      return Optional.empty();
    }
    return name.equals("exceeds-access")
        ? unless(
            typed.bits(value) > typed.bits(memory),
            "something wider than the " + memory + " that is loaded")
        : unless(
            (typed.bits(value) + 7) / 8 >= (typed.bits(memory) + 7) / 8,
            "at least the size of the access, " + memory);
  }

  private Optional<Breach> unless(boolean holds, String expected) {
    return holds ? Optional.empty() : Optional.of(new Breach(first, expected));
  }
}
