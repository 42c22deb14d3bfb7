package mirls.server.features.navigation;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mirls.grammar.file.Language;
import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.mir.MachineStatement;
import mirls.grammar.mir.parse.MirPieces;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Span;
import mirls.grammar.text.Token;
import mirls.passes.roles.OperandRole;
import mirls.passes.roles.assembly.AssemblyLines;
import mirls.passes.roles.explain.MachineRoles;
import mirls.passes.roles.machine.GenericOpcode;
import mirls.passes.roles.stackmap.StackMaps;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.LaterOpcodes;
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
    MachineOpcode opcode =
        name == null ? null : LaterOpcodes.find(scope.target(), name.text()).orElse(null);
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
        help(opcode, names, left, active, isWritten ? roles.get(active).summary() : "")
            .withAssembly(
                assembly(
                    scope,
                    opcode,
                    instruction.map(it -> typed(it.node(), isWritten)).orElse(List.of()),
                    active)));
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

  /** Without the placeholder, which is the last of them. */
  private static List<MachineOperand> typed(MachineInstruction instruction, boolean isWritten) {
    return instruction
        .operands()
        .subList(0, Math.max(0, instruction.explicitCount() - (isWritten ? 0 : 1)));
  }

  private static String assembly(
      MirScope scope, MachineOpcode opcode, List<MachineOperand> typed, int active) {
    return scope.subtargets().stream().findFirst().stream()
        .flatMap(it -> AssemblyLines.soFar(opcode, typed, it).stream())
        .map(
            line ->
                line.marksOf(active).stream()
                    .reduce((first, last) -> last)
                    .map(
                        it ->
                            new StringBuilder(line.text())
                                .insert(it.end(), '»')
                                .insert(it.start(), '«')
                                .toString())
                    .orElse(line.text()))
        .collect(Collectors.joining("\n"));
  }

  /** Such as {@code addl $imm, gr32 — gr32 = ADD32ri gr32, immediate}. */
  static String summary(MachineOpcode opcode, Optional<Subtarget> subtarget) {
    String assembly =
        subtarget
            .flatMap(it -> AssemblyLines.soFar(opcode, List.of(), it).stream().findFirst())
            .map(it -> it.text() + " — ")
            .orElse("");
    List<String> names = names(opcode, Optional.empty());
    return assembly + help(opcode, names, Math.min(names.size(), opcode.defCount()), 0, "").label();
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
    List<String> own = GenericOpcode.of(opcode).names();
    return IntStream.range(0, opcode.operands().size())
        .mapToObj(
            index ->
                name(
                    opcode.operands().get(index),
                    index < own.size() ? own.get(index).replace("...", "") : "",
                    subtarget))
        .toList();
  }

  private static String name(OperandInfo operand, String role, Optional<Subtarget> subtarget) {
    String kind =
        subtarget
            .flatMap(it -> it.classOf(operand))
            .map(RegisterClass::name)
            .or(() -> operand.classNames().stream().filter(it -> it.length() > 1).findFirst())
            .orElseGet(() -> kind(operand));
    String name = role.isEmpty() ? operand.name() : role;
    return name.isEmpty() ? kind : name + ":" + kind;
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
