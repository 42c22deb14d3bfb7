package mirls.passes.tables;

import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import mirls.grammar.mir.MachineFunction;
import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.mir.MachineStatement;
import mirls.grammar.text.Layout;
import mirls.grammar.text.Word;

/** Tells the target from the opcodes, registers and classes with which a module starts. */
final class TargetInference {
  /** It runs after every edit, so it reads no more statements than this. */
  private static final int SAMPLE = 400;

  /**
   * The most used come first, and a fork's own backends follow: the search ends at one that knows
   * every name.
   */
  private static final List<String> CANDIDATES =
      List.of(
          "x86_64",
          "aarch64",
          "amdgcn",
          "riscv64",
          "arm",
          "powerpc64le",
          "s390x",
          "mips",
          "hexagon",
          "loongarch64",
          "wasm32",
          "nvptx64",
          "sparcv9",
          "avr",
          "bpf",
          "r600",
          "ve",
          "m68k",
          "msp430",
          "lanai",
          "xcore",
          "xtensa",
          "spirv64");

  private final LlvmTables tables;
  private final Set<String> opcodes = new HashSet<>();
  private final Set<String> registers = new HashSet<>();
  private final Set<String> classes = new HashSet<>();

  private TargetInference(LlvmTables tables) {
    this.tables = tables;
  }

  /** The triple of the target that knows the most names, if it knows three in four of them. */
  static Optional<String> infer(LlvmTables tables, Layout<MachineFunction> functions) {
    TargetInference names = new TargetInference(tables);
    int budget = SAMPLE;
    for (int index = 0; index < functions.size() && budget > 0; index++) {
      for (MachineFunction function : functions.piece(index).nodes()) {
        budget -= names.sample(function.body(), budget);
      }
    }
    return names.best();
  }

  /** The same from the start of each of some functions. */
  static Optional<String> infer(LlvmTables tables, List<MachineFunction> functions) {
    TargetInference names = new TargetInference(tables);
    functions.forEach(function -> names.sample(function.body(), SAMPLE));
    return names.best();
  }

  private int sample(Layout<MachineStatement> body, int budget) {
    int count = Math.min(budget, body.size());
    for (int index = 0; index < count; index++) {
      for (MachineStatement statement : body.piece(index).nodes()) {
        if (statement instanceof MachineInstruction instruction) {
          note(instruction);
        }
      }
    }
    return count;
  }

  private void note(MachineInstruction instruction) {
    String opcode = instruction.opcode();
    // Most targets have opcodes of these names, each with operands of its own.
    boolean isCommon =
        opcode.startsWith("ADJCALLSTACK") || opcode.equals("RET") || opcode.equals("NOP");
    if (!isCommon && !tables.generic().opcodes().has(opcode)) {
      opcodes.add(opcode);
    }
    List<MachineOperand> operands = instruction.operands();
    for (MachineOperand operand : operands.subList(0, Math.min(SAMPLE, operands.size()))) {
      if (operand instanceof MachineOperand.Register register) {
        Word registerClass = register.registerClass();
        if (register.isPhysical()) {
          registers.add(register.name());
        } else if (registerClass != null && !registerClass.text().equals("_")) {
          classes.add(registerClass.text());
        }
      }
    }
  }

  private Optional<String> best() {
    int total = opcodes.size() + registers.size() + classes.size();
    String best = "";
    long most = 0;
    Set<Target> tried = new HashSet<>();
    Iterator<String> candidates =
        Stream.concat(CANDIDATES.stream(), tables.architectures().values().stream()).iterator();
    while (candidates.hasNext() && most < total) {
      String candidate = candidates.next();
      long known =
          tables
              .triple(candidate)
              .flatMap(it -> tables.target(it.backend()))
              .filter(tried::add)
              .map(this::knownTo)
              .orElse(0L);
      if (known > most) {
        best = candidate;
        most = known;
      }
    }
    // A name or two, such as $x0 or $r0, could be those of several targets.
    boolean isTelling = !opcodes.isEmpty() || total > 2;
    return isTelling && 4 * most >= 3L * total ? Optional.of(best) : Optional.empty();
  }

  private long knownTo(Target target) {
    return opcodes.stream().filter(target.opcodes()::has).count()
        + registers.stream().filter(name -> target.register(name).isPresent()).count()
        + classes.stream()
            .filter(name -> target.registerClasses().has(name) || target.registerBanks().has(name))
            .count();
  }
}
