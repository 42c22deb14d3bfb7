package mirls.passes.verify.mir.generic;

import java.util.Locale;
import java.util.Optional;
import mirls.grammar.ir.Names;
import mirls.grammar.ir.Type;
import mirls.grammar.mir.LowLevelType;
import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.mir.MachineOperand;
import mirls.passes.flow.RegisterKinds;
import mirls.passes.tables.Intrinsic;
import mirls.passes.verify.mir.generic.GenericRule.Breach;
import org.jspecify.annotations.Nullable;

/** The rules of {@code generic-rules.txt} about the kinds and values of operands. */
final class GenericValues {
  private GenericValues() {}

  static Optional<Breach> check(GenericRule rule, GenericSite site) {
    MachineOperand operand = site.instruction().operand(rule.operand());
    return switch (rule.name()) {
      case "value/register" ->
          rule.unless(operand instanceof MachineOperand.Register, "a register");
      case "value/same-bank" -> sameBank(rule, site);
      case "value/jump-table" ->
          rule.unless(isSlot(operand, MachineOperand.Slot.Kind.JUMP_TABLE), "a jump table");
      case "value/block" -> rule.unless(isSlot(operand, MachineOperand.Slot.Kind.BLOCK), "a block");
      case "value/pool-entry" ->
          rule.unless(
              isSlot(operand, MachineOperand.Slot.Kind.CONSTANT_POOL),
              "an entry of the constant pool");
      case "value/integer", "value/float" -> constant(rule, site, operand);
      case "value/positive", "value/not-zero" -> sign(rule, operand);
      // LLVM reads any other operand as some number, and lets that pass.
      case "value/from" ->
          rule.unless(
              !(operand instanceof MachineOperand.Immediate it) || it.value() >= rule.second(),
              "at least " + rule.second());
      case "value/shuffle" -> shuffle(rule, site, operand);
      case "value/intrinsic" -> intrinsic(site);
      default ->
          operand instanceof MachineOperand.Immediate it
              ? immediate(rule, site, it.value())
              : rule.unless(false, "an immediate");
    };
  }

  private static Optional<Breach> immediate(GenericRule rule, GenericSite site, long value) {
    return switch (rule.name()) {
      case "value/immediate" -> Optional.empty();

      case "value/within" ->
          rule.unless(
              value >= rule.second() && value <= rule.third(),
              "a number from " + rule.second() + " to " + rule.third());
      case "value/width" -> {
        LowLevelType source = site.type(rule.second());
        yield rule.unless(
            source == null || (value >= 1 && value < site.elementBits(source)),
            "a width from 1 to below that of the source");
      }
      case "value/first-bit", "value/first-lane" -> place(rule, site, value);
      default -> throw new IllegalStateException("no rule " + rule.name());
    };
  }

  /** Where a part, the second operand of the rule, starts within a whole, the third. */
  private static Optional<Breach> place(GenericRule rule, GenericSite site, long start) {
    LowLevelType part = site.type(rule.second());
    LowLevelType whole = site.type(rule.third());
    if (part == null || whole == null) {
      return Optional.empty();
    }
    String within = " at which " + part + " fits into " + whole;
    if (rule.name().equals("value/first-bit")) {
      return rule.unless((int) (start + site.bits(part)) <= site.bits(whole), "a bit" + within);
    }
    boolean inRange =
        part.scalable() == whole.scalable()
            ? start >= 0 && start + part.lanes() <= whole.lanes()
            : whole.scalable();
    return rule.unless(
        inRange && start % part.lanes() == 0, "a multiple of " + part.lanes() + within);
  }

  private static Optional<Breach> sameBank(GenericRule rule, GenericSite site) {
    if (!(site.instruction().operand(rule.operand()) instanceof MachineOperand.Register result)
        || !(site.instruction().operand(rule.second()) instanceof MachineOperand.Register source)) {
      return Optional.empty();
    }
    RegisterKinds.Kind to = site.kinds().kindOf(result.name());
    RegisterKinds.Kind from = site.kinds().kindOf(source.name());
    if (to.registerClass() != null && !to.name().equals(from.name())) {
      return rule.unless(false, "no class, or that of its source");
    }
    // A class implies a bank, so only two banks are sure to differ.
    boolean free = !to.isGeneric() || !from.isGeneric() || to.name().equals(RegisterKinds.NO_BANK);
    return rule.unless(free || to.name().equals(from.name()), "the bank of its source");
  }

  private static boolean isSlot(@Nullable MachineOperand operand, MachineOperand.Slot.Kind kind) {
    return operand != null
        && operand.bare() instanceof MachineOperand.Slot slot
        && slot.kind() == kind;
  }

  private static Optional<Breach> constant(
      GenericRule rule, GenericSite site, @Nullable MachineOperand operand) {
    LowLevelType result = site.type(rule.second());
    if (result == null) {
      return Optional.empty();
    }
    long bits = site.elementBits(result);
    boolean integer = rule.name().equals("value/integer");
    if (!(operand instanceof MachineOperand.TypedConstant constant)
        || constant.isInteger() != integer) {
      return rule.unless(
          false, "a constant such as '" + (integer ? "i" + bits + " 1'" : "float 1.0'"));
    }
    long written =
        integer
            ? Names.number(constant.type())
            : Type.Simple.valueOf(constant.type().toUpperCase(Locale.ROOT)).floatBits();
    return rule.unless(written == bits, "a constant of " + bits + " bits, like the result");
  }

  private static Optional<Breach> sign(GenericRule rule, @Nullable MachineOperand operand) {
    boolean mayBeNegative = rule.name().equals("value/not-zero");
    return rule.unless(
        operand instanceof MachineOperand.TypedConstant constant
            && constant.isInteger()
            && !constant.literal().matches(mayBeNegative ? "-?0+" : "-.*|0+"),
        "an integer constant " + (mayBeNegative ? "other than 0" : "above 0"));
  }

  private static Optional<Breach> shuffle(
      GenericRule rule, GenericSite site, @Nullable MachineOperand operand) {
    if (!(operand instanceof MachineOperand.Built mask)
        || mask.kind() != MachineOperand.Built.Kind.SHUFFLE_MASK) {
      return rule.unless(false, "a shufflemask");
    }
    LowLevelType result = site.type(0);
    LowLevelType source = site.type(1);
    if (result == null || source == null) {
      return Optional.empty();
    }
    int lanes = 2 * source.lanes();
    return rule.unless(
        mask.arguments().size() == result.lanes()
            && mask.arguments().stream().allMatch(it -> Names.number("%" + it.text()) < lanes),
        "a mask of " + result.lanes() + " lanes below " + lanes);
  }

  /** The opcode repeats two of the intrinsic's attributes. */
  private static Optional<Breach> intrinsic(GenericSite site) {
    MachineInstruction instruction = site.instruction();
    int index = instruction.defCount();
    if (!(instruction.operand(index) instanceof MachineOperand.Built named)
        || named.kind() != MachineOperand.Built.Kind.INTRINSIC) {
      return Optional.of(new Breach(index, "'intrinsic(@llvm...)' after the opcode"));
    }
    return site.tables()
        .intrinsic(named.arguments().get(0).text().substring(1))
        .filter(Intrinsic::hasSignature)
        .map(
            it ->
                "G_INTRINSIC"
                    + (it.attributes().contains("convergent") ? "_CONVERGENT" : "")
                    + (it.attributes().contains("memory(none)") ? "" : "_W_SIDE_EFFECTS"))
        .filter(opcode -> !opcode.equals(instruction.opcode()))
        .filter(site.tables().generic().opcodes()::has)
        .map(opcode -> new Breach(-1, opcode + " for this intrinsic"));
  }
}
