package mirls.passes.roles.assembly;

import java.util.List;
import mirls.passes.tables.MachineOpcode;
import mirls.passes.tables.OperandInfo;
import mirls.passes.tables.RegisterClass;
import mirls.passes.tables.Speller;
import mirls.passes.tables.Speller.Spelt;
import mirls.passes.tables.Subtarget;

/** Stands for an operand that is not typed yet: {@code ldr gpr64, [gpr64sp, #imm*8]}. */
final class Placeholders {
  private Placeholders() {}

  static Spelt of(MachineOpcode opcode, int index, Speller speller, Subtarget subtarget) {
    OperandInfo info = opcode.operand(index).orElse(null);
    String own = info == null ? "" : info.name();
    if (speller.takesRegisters()) {
      String name =
          info == null || !own.isEmpty()
              ? own
              : subtarget.classOf(info).map(RegisterClass::name).orElse("");
      boolean isOptional = info != null && info.isOptionalDef();
      return Spelt.word(
          isOptional ? "" : speller.standIn(name.isEmpty() ? "reg" : name).orElse(""));
    }
    Speller.Run run = speller.usualRun().orElse(null);
    if (run != null) {
      boolean isTarget = info != null && (info.isBranchTarget() || info.type().equals("PCREL"));
      return Spelt.word(
          isTarget
              ? speller.symbol("target").orElse("target")
              : run.pattern()
                  .replace("0x" + Speller.MARK, Speller.MARK)
                  .replace(Speller.MARK, formula(run)));
    } else if (speller.words().containsValue("")) {
      return Spelt.word("");
    }
    String name =
        OperandGlossary.find(opcode, index, List.of(speller))
            .map(OperandGlossary.Entry::role)
            .filter(it -> !it.isEmpty())
            .orElse(own);
    return Spelt.word(
        speller.words().isEmpty()
            ? speller.symbol("symbol").orElse("imm")
            : "<" + (name.isEmpty() ? "imm" : name) + ">");
  }

  private static String formula(Speller.Run run) {
    return "imm"
        + (run.scale() == 1 ? "" : "*" + run.scale())
        + (run.offset() == 0 ? "" : (run.offset() > 0 ? "+" : "") + run.offset());
  }
}
