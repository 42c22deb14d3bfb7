package mirls.passes.roles;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Wording;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.Limit;
import mirls.passes.tables.MachineOpcode;
import mirls.passes.tables.OpcodeFlag;
import mirls.passes.tables.OperandInfo;
import mirls.passes.tables.RegisterClass;
import mirls.passes.tables.Subtarget;
import mirls.passes.tables.Target;
import org.jspecify.annotations.Nullable;

/**
 * The roles of one machine instruction. They start as what the tables say, and decoders refine
 * them.
 */
public final class RoleSheet {
  private static final Pattern COMMENT = Pattern.compile("[ \\t]*/\\*([^*]*)\\*/");

  private final MirScope scope;
  private final Placed<MachineInstruction> placed;
  private final Optional<MachineOpcode> opcode;
  private final List<OperandRole> roles = new ArrayList<>();
  private final List<String> remarks = new ArrayList<>();
  private final BitSet decoded = new BitSet();
  private final Optional<Subtarget> subtarget;
  private List<AssemblyLine> assembly = List.of();

  public RoleSheet(MirScope scope, Placed<MachineInstruction> placed) {
    this.scope = scope;
    this.placed = placed;
    subtarget = scope.subtargets().stream().findFirst();
    int explicit = placed.node().explicitCount();

    // An operand that another release has added or dropped would shift the names of the others.
    this.opcode =
        scope
            .opcodeOf(placed.node())
            .filter(
                it ->
                    scope.yardstick().fitsTables()
                        || it.is(OpcodeFlag.VARIADIC)
                        || it.operands().size() == countWithoutMasks(placed.node()));

    for (MachineOperand operand : placed.node().operands()) {
      int index = roles.size();
      roles.add(
          fromTables(
              index,
              operand,
              opcode
                  .filter(unused -> index < explicit)
                  .flatMap(it -> it.operand(index))
                  .orElse(null)));
    }
  }

  private RoleSheet(RoleSheet model, Subtarget chosen) {
    scope = model.scope;
    placed = model.placed;
    opcode = model.opcode;
    subtarget = Optional.of(chosen);
    roles.addAll(model.roles);
    decoded.or(model.decoded);
  }

  /** Runs a decoder for each CPU. Where they disagree, a meaning says what holds for which. */
  public void decodeForEachCpu(Consumer<RoleSheet> decoder) {
    List<RoleSheet> sheets =
        scope.subtargets().stream()
            .filter(it -> it.target().equals(target()))
            .map(it -> new RoleSheet(this, it))
            .toList();
    if (sheets.size() == 1) {
      decoder.accept(this);
    } else if (sheets.size() > 1) {
      sheets.forEach(decoder);
      Readings readings = new Readings(sheets);
      roles.replaceAll(it -> readings.role(it.index()));
      assembly = readings.assembly();
      remarks.addAll(sheets.get(0).remarks);
    }
  }

  private static long countWithoutMasks(MachineInstruction instruction) {
    return instruction.operands().stream()
        .filter(it -> !it.isImplicit() && !it.isRegisterMask())
        .count();
  }

  public MirScope scope() {
    return scope;
  }

  /** The text of a block comment right after an operand; empty if there is none. */
  public String commentAfter(int index) {
    int end = roles.get(index).span().end();
    Matcher comment =
        COMMENT
            .matcher(scope.source().content())
            .region(end, scope.source().lineEnd(scope.source().lineOf(end)));
    return comment.lookingAt() ? comment.group(1).strip() : "";
  }

  public MachineInstruction instruction() {
    return placed.node();
  }

  public Target target() {
    return scope.target();
  }

  public Optional<Subtarget> subtarget() {
    return subtarget;
  }

  public List<AssemblyLine> assembly() {
    return assembly;
  }

  public void setAssembly(List<AssemblyLine> lines) {
    assembly = lines;
  }

  public OperandRole role(int index) {
    return roles.get(index);
  }

  /** Whether a decoder has said more of an operand than the tables do. */
  public boolean isDecoded(int index) {
    return decoded.get(index);
  }

  public Optional<MachineOpcode> opcode() {
    return opcode;
  }

  public OptionalLong immediate(int index) {
    return instruction().operand(index) instanceof MachineOperand.Immediate it
        ? OptionalLong.of(it.value())
        : OptionalLong.empty();
  }

  /** A register without its flags; anything else as written. */
  public String text(int index) {
    MachineOperand operand = instruction().operands().get(index);
    return operand instanceof MachineOperand.Register it
        ? it.name()
        : Wording.shorten(scope.text(placed, operand.bare()));
  }

  /** Gives an operand, if there is one at that index, a role with a decoded value. */
  public void value(int index, String role, String value, String label) {
    if (index < roles.size()) {
      put(OperandRole.valued(index, roles.get(index).span(), role, value).labelled(label));
    }
  }

  public void describe(int index, String role, String description) {
    if (index < roles.size()) {
      put(OperandRole.described(index, roles.get(index).span(), role, description));
    }
  }

  public void put(OperandRole role) {
    roles.set(role.index(), role);
    decoded.set(role.index());
  }

  public void remark(String sentence) {
    remarks.add(sentence);
  }

  public Explanation finish() {
    if (!scope.yardstick().fitsTables() && scope.opcodeOf(instruction()).isPresent()) {
      remark(
          (opcode.isPresent() ? "By the tables of " : "Its operands are not those that it has in ")
              + scope.yardstick().tablesAgainstFile()
              + ".");
    }
    return new Explanation(
        placed.span(instruction().opcodeWord()), opcode().isPresent(), roles, remarks, assembly);
  }

  /**
   * The class, the shared type or the kind of immediate that an operand must have; may be empty.
   */
  public String expectation(OperandInfo info) {
    List<String> classes =
        scope.subtargets().stream()
            .flatMap(it -> it.classOf(info).stream())
            .map(RegisterClass::name)
            .distinct()
            .toList();
    if (!classes.isEmpty()) {
      return String.join(" or ", classes);
    } else if (info.genericTypeIndex() >= 0) {
      return "type " + info.genericTypeIndex();
    }
    return switch (info.type()) {
      case "IMMEDIATE", "GENERIC_IMM" -> "immediate";
      case "PCREL" -> "address relative to the pc";
      default -> "";
    };
  }

  private OperandRole fromTables(int index, MachineOperand operand, @Nullable OperandInfo info) {
    String kind = kindOf(operand);
    if (info == null) {
      return OperandRole.described(
          index,
          placed.span(operand),
          kind,
          operand instanceof MachineOperand.Register it && it.tiedTo() >= 0
              ? "tied to operand " + it.tiedTo()
              : "");
    }
    List<String> facts = new ArrayList<>();
    Limit limit = opcode.orElseThrow().limits().get(index);
    String expected = limit != null ? limit.toString() : expectation(info);
    if (!expected.isEmpty() && !expected.equals(kind)) {
      facts.add("expects " + expected);
    }
    List<OperandInfo> all = opcode.orElseThrow().operands();
    IntStream.range(0, all.size())
        .filter(other -> other == info.tiedTo() || all.get(other).tiedTo() == index)
        .forEach(other -> facts.add("tied to operand " + other));
    if (info.isEarlyClobber()) {
      facts.add("written before the inputs are read");
    }
    if (info.isOptionalDef()) {
      facts.add("an optional definition: $noreg leaves it out");
    }
    boolean isSetting = operand instanceof MachineOperand.Immediate && info.classNames().isEmpty();
    String role = info.name().isEmpty() ? kind : info.name() + " (" + kind + ")";
    return OperandRole.described(index, placed.span(operand), role, String.join("; ", facts))
        .labelled(isSetting && !info.name().matches("s?imm\\d*") ? info.name() : "");
  }

  private static String kindOf(MachineOperand flagged) {
    MachineOperand operand = flagged.bare();
    if (operand instanceof MachineOperand.Register register) {
      return (register.isImplicit() ? "implicit " : "") + (register.isDef() ? "def" : "use");
    } else if (operand.isRegisterMask()) {
      return "preserved registers";
    } else if (operand instanceof MachineOperand.Slot slot) {
      return slot.isFrameIndex()
          ? "stack slot"
          : slot.kind().name().toLowerCase(Locale.ROOT).replace('_', ' ');
    } else if (operand instanceof MachineOperand.Symbol symbol) {
      return symbol.kind() == MachineOperand.Symbol.Kind.MNEMONIC ? "immediate" : "symbol";
    }
    return operand instanceof MachineOperand.Immediate
        ? "immediate"
        : OperandKinds.describe(operand).replaceFirst("^an? ", "");
  }
}
