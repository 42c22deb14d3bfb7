package mirls.passes.tables;

import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** An opcode with what it expects, as in LLVM's {@code MCInstrDesc}. */
public final class MachineOpcode {

  private final Target target;
  private final String name;
  private final int defCount;
  private final List<OperandInfo> operands;
  private final Set<OpcodeFlag> flags = EnumSet.noneOf(OpcodeFlag.class);
  private final long targetFlags;
  private final int size;
  private final List<String> implicitUses;
  private final List<String> implicitDefs;
  private final Map<String, String> facts = new HashMap<>();
  private final Map<Integer, Limit> limits;
  private final Map<Class<?>, Object> derived = new ConcurrentHashMap<>(2);

  MachineOpcode(Target target, String name, List<String> row) {
    this.target = target;
    this.name = name;
    List<String> shape = target.table().row("shape", row.get(0));
    defCount = Integer.parseInt(shape.get(0));
    operands = target.table().row("operands", shape.get(1)).stream().map(target::operand).toList();
    for (String flag : target.table().row("flags", shape.get(2))) {
      flags.add(OpcodeFlag.named(flag));
    }
    targetFlags = Long.parseUnsignedLong(shape.get(3), 16);
    size = Integer.parseInt(shape.get(4));
    implicitUses = Table.items(shape.get(5)).stream().map("$"::concat).toList();
    implicitDefs = Table.items(shape.get(6)).stream().map("$"::concat).toList();
    for (String fact : row.subList(1, row.size())) {
      List<String> sides = Table.split(fact, '=');
      facts.put(sides.get(0), sides.get(sides.size() - 1));
    }
    limits = Limit.allIn(facts, operands.size());
  }

  public Target target() {
    return target;
  }

  public String name() {
    return name;
  }

  /** How many of the operands, from the first on, are definitions. */
  public int defCount() {
    return defCount;
  }

  /** The explicit operands, definitions first. A variadic opcode takes more. */
  public List<OperandInfo> operands() {
    return operands;
  }

  public Optional<OperandInfo> operand(int index) {
    return index >= 0 && index < operands.size()
        ? Optional.of(operands.get(index))
        : Optional.empty();
  }

  /** The index of the operand with a name such as {@code src0}, or -1. */
  public int indexOf(String operandName) {
    for (int index = 0; index < operands.size(); index++) {
      if (operands.get(index).name().equals(operandName)) {
        return index;
      }
    }
    return -1;
  }

  public boolean is(OpcodeFlag flag) {
    return flags.contains(flag);
  }

  public Set<OpcodeFlag> flags() {
    return Collections.unmodifiableSet(flags);
  }

  /** LLVM's {@code TSFlags}, whose meaning is the target's own. */
  public long targetFlags() {
    return targetFlags;
  }

  /** In bytes; 0 where that varies or is unknown. */
  public int size() {
    return size;
  }

  /** Register names, with their {@code $}. */
  public List<String> implicitUses() {
    return implicitUses;
  }

  /** Register names, with their {@code $}. */
  public List<String> implicitDefs() {
    return implicitDefs;
  }

  /** By index, the operands whose values the target's verifier limits. */
  public Map<Integer, Limit> limits() {
    return limits;
  }

  /** The same for one of them in a hardware mode, where a shift may have a narrower range. */
  public Limit limitIn(int mode, int index) {
    Limit anywhere = Objects.requireNonNull(limits.get(index));
    return fact("mode" + mode + "imm" + index).map(anywhere::between).orElse(anywhere);
  }

  /** Something that a pass works out from the opcode alone, made once for all who ask. */
  public <T> T derived(Class<T> kind, Function<MachineOpcode, T> compute) {
    Object known = derived.get(kind);
    return kind.cast(
        known != null ? known : derived.computeIfAbsent(kind, it -> compute.apply(this)));
  }

  Optional<String> fact(String key) {
    return Optional.ofNullable(facts.get(key));
  }

  @Override
  public String toString() {
    return name;
  }
}
