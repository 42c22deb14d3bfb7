package mirls.passes.roles.explain;

import java.util.Optional;
import java.util.stream.Stream;
import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.mir.MachineOperand.Register;
import mirls.grammar.mir.RegisterFlag;
import mirls.passes.roles.RoleSheet;
import mirls.passes.roles.machine.GenericOpcode;
import mirls.passes.tables.MachineOpcode;
import mirls.passes.tables.OpcodeFlag;
import mirls.passes.tables.PhysicalRegister;

/** Says why an instruction has each register that is none of its opcode's explicit operands. */
final class ImplicitRoles {
  /** Beyond these, no operand is searched for a part of an implicit register. */
  private static final int MOST_SEARCHED = 8;

  private final RoleSheet sheet;
  private final MachineInstruction instruction;
  private final MachineOpcode opcode;

  private ImplicitRoles(RoleSheet sheet, MachineOpcode opcode) {
    this.sheet = sheet;
    this.instruction = sheet.instruction();
    this.opcode = opcode;
  }

  static void decode(RoleSheet sheet) {
    sheet.opcode().ifPresent(opcode -> new ImplicitRoles(sheet, opcode).describeAll());
  }

  private void describeAll() {
    boolean listsValues =
        (opcode.is(OpcodeFlag.CALL) || opcode.is(OpcodeFlag.RETURN))
            && GenericOpcode.of(opcode).sentence().isEmpty();
    for (int index = 0; index < instruction.operands().size(); index++) {
      if (instruction.operand(index) instanceof Register it
          && !it.name().equals(Register.NONE)
          && (it.isImplicit()
              || (listsValues && it.isPhysical() && index >= opcode.operands().size()))) {
        describe(index, it);
      }
    }
  }

  private void describe(int index, Register register) {
    Optional<String> purpose = SpecialRegisters.purpose(sheet.target(), register.name());
    sheet.describe(
        index,
        (register.isImplicit() ? "implicit " : "") + (register.isDef() ? "def" : "use"),
        purpose.map(it -> it + ", ").orElse("")
            + reason(register, purpose.isPresent())
            + (register.tiedTo() < 0 ? "" : "; tied to operand " + register.tiedTo()));
  }

  private String reason(Register register, boolean isSpecial) {
    boolean writes = register.isDef();
    String access = writes ? "written" : "read";
    if ((writes ? opcode.implicitDefs() : opcode.implicitUses()).contains(register.name())) {
      return access + " by every " + opcode.name();
    } else if (opcode.name().equals("BUNDLE")) {
      return access + " by an instruction of the bundle";
    }
    if (isSpecial) {
      return access + " here";
    } else if (!writes && register.has(RegisterFlag.UNDEF)) {
      return "counts as read here, whatever it holds";
    }
    Optional<PhysicalRegister> physical =
        register.isPhysical() ? sheet.target().register(register.name()) : Optional.empty();
    return physical
        .filter(it -> !it.isAlwaysReserved())
        .flatMap(it -> acrossCall(register).or(() -> asWhole(it, writes)))
        .orElse(writes ? "counts as written here" : "counts as read here, which keeps it live");
  }

  private Optional<String> acrossCall(Register register) {
    if (opcode.is(OpcodeFlag.CALL)) {
      return Optional.of(
          !register.isDef()
              ? "passed to the callee"
              : register.has(RegisterFlag.DEAD) || register.has(RegisterFlag.EARLY_CLOBBER)
                  ? "changed by the call: an unused result, or a clobber"
                  : "a result of the call");
    }
    return opcode.is(OpcodeFlag.RETURN) && !register.isDef()
        ? Optional.of("handed to the caller: a result, or a value preserved for it")
        : Optional.empty();
  }

  private Optional<String> asWhole(PhysicalRegister whole, boolean writes) {
    return instruction.operands().stream()
        .limit(MOST_SEARCHED)
        .flatMap(
            it ->
                it instanceof Register part && !part.isImplicit() && part.isPhysical()
                    ? sheet.target().register(part.name()).stream()
                    : Stream.empty())
        .filter(part -> !part.equals(whole) && whole.contains(part))
        .findFirst()
        .map(
            part ->
                "holds "
                    + part.name()
                    + (writes
                        ? ", and counts as written as a whole"
                        : ", and stays live up to here as a whole"));
  }
}
