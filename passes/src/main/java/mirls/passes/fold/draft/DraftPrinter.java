package mirls.passes.fold.draft;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.mir.RegisterFlag;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.RegisterClass;

/** Spells the operands and instructions of a draft, as the source does where they are unchanged. */
final class DraftPrinter {
  private final MirScope scope;

  /** The operands that take over a class which stood on an operand that is gone. */
  private final Set<Arg> declaring = new HashSet<>();

  DraftPrinter(Draft draft) {
    scope = draft.scope();
    for (Reg reg : draft.registers()) {
      if (reg.registerClass() != null
          && reg.declaration == null
          && reg.mentions().noneMatch(DraftPrinter::hasOwnClass)) {
        reg.mentions().findFirst().ifPresent(declaring::add);
      }
    }
  }

  private static boolean hasOwnClass(Arg arg) {
    if (arg.written() instanceof MachineOperand.Register written && keepsRegister(arg)) {
      return written.registerClass() != null;
    }
    return arg.has(RegisterFlag.DEF);
  }

  private static boolean keepsRegister(Arg arg) {
    return arg.original() instanceof Datum.Of it && it.reg().equals(arg.reg());
  }

  boolean isAsWritten(Arg arg) {
    if (arg.written() == null || !arg.datum().equals(arg.original())) {
      return false;
    }
    if (arg.written() instanceof MachineOperand.Register written
        && arg.datum() instanceof Datum.Of it) {
      boolean sameClass = Objects.equals(it.reg().registerClass(), it.reg().declaredClass);
      return written.flags() == flags(arg, it.reg())
          && (sameClass || written.registerClass() == null)
          && written.tiedTo() == tie(arg)
          && !declaring.contains(arg);
    }
    return true;
  }

  private static int flags(Arg arg, Reg reg) {
    return reg.livesLonger() ? arg.flags() & ~RegisterFlag.KILLED.bit() : arg.flags();
  }

  /** A written tie lasts as long as the opcode does. */
  private static int tie(Arg arg) {
    return arg.written() instanceof MachineOperand.Register written && keepsOpcode(arg.owner())
        ? written.tiedTo()
        : -1;
  }

  static boolean keepsOpcode(Inst inst) {
    return inst.shape().isOpaque() || inst.is(inst.site().opcode());
  }

  String operand(Arg arg) {
    if (isAsWritten(arg)) {
      return scope.source().slice(arg.span());
    }
    if (!(arg.datum() instanceof Datum.Of it)) {
      return arg.datum().toString();
    }
    StringBuilder text = new StringBuilder(keywords(arg, flags(arg, it.reg()))).append(it);
    RegisterClass registerClass = it.reg().registerClass();
    if (registerClass != null && (hasOwnClass(arg) || declaring.contains(arg))) {
      text.append(':').append(registerClass.name());
    }
    if (tie(arg) >= 0) {
      text.append("(tied-def ").append(tie(arg)).append(')');
    } else if (arg.written() instanceof MachineOperand.Register written && keepsRegister(arg)) {
      Optional.ofNullable(written.type()).ifPresent(type -> text.append("(" + type + ")"));
    }
    return text.toString();
  }

  private static String keywords(Arg arg, int flags) {
    StringBuilder text = new StringBuilder();
    if (arg.has(RegisterFlag.IMPLICIT)) {
      text.append(arg.has(RegisterFlag.DEF) ? "implicit-def " : "implicit ");
    } else if (arg.has(RegisterFlag.DEF)
        && arg.span().start() > arg.owner().site().opcodeSpan().end()) {
      text.append("def ");
    }
    for (RegisterFlag flag : EnumSet.range(RegisterFlag.INTERNAL, RegisterFlag.RENAMABLE)) {
      if ((flags & flag.bit()) != 0) {
        text.append(flag.keyword()).append(' ');
      }
    }
    return text.toString();
  }

  String instruction(Inst inst) {
    MachineInstruction written = inst.site().instruction();
    List<String> results = new ArrayList<>();
    List<String> rest = new ArrayList<>();
    for (Arg arg : inst.args()) {
      (arg.index() < inst.shape().defCount() ? results : rest).add(operand(arg));
    }
    written.annotations().stream()
        .filter(it -> !inst.isAdded() || it.key().text().equals("debug-location"))
        .forEach(it -> rest.add(scope.text(inst.site().placed(), it)));
    StringBuilder text = new StringBuilder(String.join(", ", results));
    text.append(results.isEmpty() ? "" : " = ");
    inst.flags().forEach(flag -> text.append(flag).append(' '));
    text.append(inst.opcode()).append(rest.isEmpty() ? "" : " ").append(String.join(", ", rest));
    if (!inst.isAdded() && !written.memoryOperands().isEmpty()) {
      int start = inst.site().span(written.memoryOperands().get(0)).start();
      int end = inst.site().placed().span().end();
      text.append(" :: ").append(scope.source().content(), start, end);
    }
    return text.toString();
  }
}
