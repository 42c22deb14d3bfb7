package mirls.passes.statepoint.fixup;

import java.util.List;
import mirls.grammar.syntax.WordLists;
import mirls.passes.check.PassRefusal;
import mirls.passes.tables.PhysicalRegister;
import mirls.passes.tables.Subtarget;
import mirls.passes.tables.Target;

/** Writes the stores and loads of x86-64 and AArch64. */
final class SpillCode {
  private static final WordLists FORMS = new WordLists(SpillCode.class, "spills.txt");

  private final Subtarget subtarget;
  private final boolean x86;

  SpillCode(Subtarget subtarget) {
    this.subtarget = subtarget;
    this.x86 = subtarget.target().name().equals("X86");
  }

  int sizeOf(PhysicalRegister register) {
    return Integer.parseInt(form(register).get(0));
  }

  String store(PhysicalRegister register, boolean kills, SpillSlots.Slot slot) {
    String value = (kills ? "killed " : "") + register.name();
    String operands = x86 ? address(slot) + ", " + value : value + ", " + address(slot);
    return form(register).get(1) + " " + operands + " :: " + access("store", slot);
  }

  String load(PhysicalRegister register, SpillSlots.Slot slot) {
    return register.name()
        + " = "
        + form(register).get(2)
        + " "
        + address(slot)
        + " :: "
        + access("load", slot);
  }

  static String access(String direction, SpillSlots.Slot slot) {
    String preposition =
        direction.equals("load") ? "from" : direction.equals("store") ? "into" : "on";
    return "("
        + direction
        + " (s"
        + Byte.SIZE * slot.size()
        + ") "
        + preposition
        + " "
        + slot.name()
        + ")";
  }

  private String address(SpillSlots.Slot slot) {
    return slot.name() + (x86 ? ", 1, $noreg, 0, $noreg" : ", 0");
  }

  private List<String> form(PhysicalRegister register) {
    Target target = subtarget.target();
    for (String key : FORMS.names()) {
      String[] parts = key.split("[/+]", -1);
      if (parts[0].equals(target.name())
          && target.registerClasses().get(parts[1]).contains(register)
          && (parts.length == 2 || subtarget.has(parts[2]))) {
        return List.copyOf(FORMS.get(key));
      }
    }
    throw new PassRefusal("mirls does not know how to spill " + register.name());
  }
}
