package mirls.server.features.navigation;

import mirls.passes.tables.LaterOpcodes;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import mirls.grammar.file.Language;
import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.mir.MachineStatement;
import mirls.grammar.mir.parse.MirPieces;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Span;
import mirls.grammar.text.Token;
import mirls.passes.roles.OperandRole;
import mirls.passes.roles.explain.MachineRoles;
import mirls.passes.roles.stackmap.StackMaps;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.MachineOpcode;
import mirls.passes.tables.OpcodeFlag;
import mirls.passes.tables.OperandInfo;
import mirls.passes.tables.RegisterClass;
import mirls.passes.tables.Subtarget;

/** The operands of the machine instruction that is being typed. */
final class MachineSignature {
  private MachineSignature() {}

  static Optional<OperandHelp> at(MirScope scope, int offset) {
    Span line = scope.source().line(scope.source().lineOf(offset));
    List<Token> tokens = Language.MIR.tokens(scope.source().content(), line);
    Token name = MachineLine.opcode(tokens).orElse(null);
    MachineOpcode opcode = name == null ? null : LaterOpcodes.find(scope.target(), name.text()).orElse(null);
    int memory = scope.source().slice(line).indexOf("::");
    if (name == null || opcode == null || (memory >= 0 && offset > line.start() + memory)) {
      return Optional.empty();
    }
    int defs =
        MachineLine.equalsSign(tokens) < 0
            ? 0
            : MachineLine.commas(tokens, new Span(line.start(), name.start())).size() + 1;
    boolean inDefs = offset < name.start();
    List<Token> commas =
        MachineLine.commas(tokens, new Span(inDefs ? line.start() : name.end(), offset));
    int active = commas.size() + (inDefs ? 0 : defs);

    int typedUpTo = commas.isEmpty() ? name.end() : commas.get(commas.size() - 1).end();
    Optional<Placed<MachineInstruction>> instruction =
        scope
            .instructionAt(name.end())
            .filter(it -> active < it.node().operands().size())
            .or(
                () ->
                    inDefs
                        ? Optional.empty()
                        : withPlaceholder(scope, new Span(line.start(), typedUpTo)));
    List<OperandRole> roles =
        instruction.map(it -> MachineRoles.explain(scope, it).operands()).orElse(List.of());

    boolean isStackMap = instruction.filter(it -> StackMaps.describes(it.node())).isPresent();
    List<String> names =
        new ArrayList<>(
            isStackMap ? List.of() : names(opcode, scope.subtargets().stream().findFirst()));
    if (isStackMap || opcode.is(OpcodeFlag.VARIADIC)) {
      roles.stream().skip(names.size()).forEach(role -> names.add(role.role()));
    }
    boolean isWritten = active < roles.size() && roles.get(active).span().length() > 0;
    int left = Math.min(names.size(), isStackMap || defs > 0 ? defs : opcode.defCount());
    return Optional.of(
        help(opcode, names, left, active, isWritten ? roles.get(active).summary() : ""));
  }

  /** What is typed before the operand, and then a number: enough to learn that operand's role. */
  private static Optional<Placed<MachineInstruction>> withPlaceholder(MirScope scope, Span typed) {
    for (MachineStatement statement : MirPieces.line(scope.source().content(), typed).nodes()) {
      if (statement instanceof MachineInstruction it) {
        List<MachineOperand> operands = new ArrayList<>(it.operands());
        operands.add(
            it.explicitCount(), new MachineOperand.Immediate(typed.length(), typed.length(), 2));
        return Optional.of(
            new Placed<>(
                typed.start(),
                new MachineInstruction(
                    it.start(),
                    typed.length(),
                    it.flags(),
                    it.opcode(),
                    it.opcodeStart(),
                    operands,
                    List.of(),
                    List.of())));
      }
    }
    return Optional.empty();
  }

  /** Such as {@code gr32 = ADD32ri gr32, immediate}. */
  static String summary(MachineOpcode opcode) {
    List<String> names = names(opcode, Optional.empty());
    return help(opcode, names, Math.min(names.size(), opcode.defCount()), 0, "").label();
  }

  private static OperandHelp help(
      MachineOpcode opcode, List<String> names, int defs, int active, String note) {
    String middle = (defs > 0 ? " = " : "") + opcode.name();
    return OperandHelp.of(
        names,
        index -> index == defs ? middle + " " : index == 0 ? "" : ", ",
        names.size() == defs ? middle : "",
        active,
        note);
  }

  private static List<String> names(MachineOpcode opcode, Optional<Subtarget> subtarget) {
    return opcode.operands().stream().map(operand -> name(operand, subtarget)).toList();
  }

  private static String name(OperandInfo operand, Optional<Subtarget> subtarget) {
    String kind =
        subtarget
            .flatMap(it -> it.classOf(operand))
            .map(RegisterClass::name)
            .or(() -> operand.classNames().stream().filter(it -> it.length() > 1).findFirst())
            .orElseGet(() -> kind(operand));
    return operand.name().isEmpty() ? kind : operand.name() + ":" + kind;
  }

  private static String kind(OperandInfo operand) {
    if (operand.genericTypeIndex() >= 0) {
      return "type" + operand.genericTypeIndex();
    }
    if (operand.isPredicate()) {
      return "predicate";
    }
    return switch (operand.type()) {
      case "IMMEDIATE", "GENERIC_IMM" -> "immediate";
      case "MEMORY" -> "address";
      case "PCREL" -> "target";
      case "REGISTER" -> "register";
      default -> "operand";
    };
  }
}
