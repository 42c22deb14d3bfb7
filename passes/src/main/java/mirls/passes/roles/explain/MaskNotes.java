package mirls.passes.roles.explain;

import java.util.List;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.text.Word;
import mirls.grammar.text.Wording;
import mirls.passes.tables.ListedMask;
import mirls.passes.tables.PhysicalRegister;
import mirls.passes.tables.RegisterMask;
import mirls.passes.tables.RegisterRanges;
import mirls.passes.tables.Target;

/** Lists the registers that a mask preserves. */
final class MaskNotes {
  private MaskNotes() {}

  /** None for an operand that is no mask. */
  static List<String> of(Target target, MachineOperand operand) {
    if (!operand.isRegisterMask()) {
      return List.of();
    } else if (operand instanceof MachineOperand.Built custom) {
      return spelt(target, custom.arguments().stream().map(Word::text).toList());
    }
    String name = ((MachineOperand.Symbol) operand).name();
    return ListedMask.isOne(name)
        ? listed(target, name)
        : target.registerMask(name).map(it -> preserves(it.preserved())).stream().toList();
  }

  /** A listing cuts a long mask short, so the rest is known only if it is one of the target's. */
  private static List<String> listed(Target target, String written) {
    ListedMask mask = ListedMask.of(written);
    List<String> names = mask.candidates(target).stream().map(RegisterMask::name).toList();
    String identity =
        (names.isEmpty() ? "A mask" : "The mask " + Wording.oneOf(names))
            + ", which preserves "
            + Wording.count((long) mask.registers().size() + mask.more(), "register")
            + ", parts included.";
    List<String> contents =
        mask.more() == 0
            ? spelt(target, mask.registers())
            : target.registerMask(written).map(it -> preserves(it.preserved())).stream().toList();
    return contents.isEmpty() ? List.of(identity) : List.of(identity, contents.get(0));
  }

  private static List<String> spelt(Target target, List<String> names) {
    List<PhysicalRegister> registers =
        names.stream().flatMap(name -> target.register(name).stream()).toList();
    return registers.size() == names.size() ? List.of(preserves(registers)) : List.of();
  }

  /** Every named mask has the constant registers, which no call could change. */
  private static String preserves(List<PhysicalRegister> all) {
    List<PhysicalRegister> constants = all.stream().filter(PhysicalRegister::isConstant).toList();
    List<PhysicalRegister> registers =
        all.stream().filter(it -> constants.stream().noneMatch(it::overlaps)).toList();
    return registers.isEmpty()
        ? "Preserves nothing: the call may change any register."
        : "Preserves "
            + String.join(", ", RegisterRanges.of(registers))
            + ". The call may change the others.";
  }
}
