package mirls.passes.roles.assembly;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import mirls.grammar.mir.MachineOperand;
import mirls.passes.roles.AssemblyLine;
import mirls.passes.roles.Places;
import mirls.passes.roles.RoleSheet;
import mirls.passes.tables.MachineOpcode;
import mirls.passes.tables.OpcodeFlag;
import mirls.passes.tables.OperandInfo;

/** Gives each operand that no decoder took a role, by where it stands in the assembly. */
public final class AssemblyRoles {
  private static final TargetRules OPERATIONS = new TargetRules("operations.txt");
  private static final List<String> ORDINALS = List.of("first", "second", "third", "fourth");

  private final RoleSheet sheet;
  private final MachineOpcode opcode;
  private final Optional<AssemblyLine> line;
  private final Addresses addresses;
  private final Meanings meanings;

  private AssemblyRoles(RoleSheet sheet, MachineOpcode opcode) {
    this.sheet = sheet;
    this.opcode = opcode;
    // Intel's dialect has the operands in the order that all other targets have.
    line = sheet.assembly().stream().reduce((first, last) -> last);
    addresses = new Addresses(sheet, opcode, line);
    meanings = new Meanings(sheet, opcode, line);
  }

  public static void decode(RoleSheet sheet) {
    sheet.opcode().ifPresent(opcode -> new AssemblyRoles(sheet, opcode).decode());
  }

  private void decode() {
    WasmCalls.decode(sheet);
    IntStream.range(0, Math.min(sheet.instruction().explicitCount(), opcode.operands().size()))
        .filter(it -> !sheet.isDecoded(it))
        .forEach(meanings::lookUp);
    List<Integer> address =
        open().stream()
            .filter(it -> !isDef(it) && addresses.placeOf(it) == Addresses.Place.ADDRESS)
            .toList();
    int base = addresses.base(address);
    address.forEach(index -> inAddress(index, index == base));
    List<Integer> results = new ArrayList<>();
    List<Integer> sources = new ArrayList<>();
    for (int index : open()) {
      Addresses.Place place = addresses.placeOf(index);
      if (isDef(index) && opcode.operand(base).filter(it -> it.tiedTo() == index).isPresent()) {
        meanings.tell(index, "base address afterwards");
      } else if (place == Addresses.Place.AFTER_ADDRESS && !isDef(index)) {
        meanings.tellOffset(index, "added to the base afterwards");
      } else if (place == Addresses.Place.LANE) {
        meanings.tell(index, "lane");
      } else if (isTarget(index)) {
        meanings.tell(index, opcode.is(OpcodeFlag.CALL) ? "callee" : "branch target");
      } else if (isDef(index) || isSource(index)) {
        (isDef(index) ? results : sources).add(index);
      } else {
        meanings.tellUnwritten(index);
      }
    }
    boolean isLoad =
        opcode.is(OpcodeFlag.MAY_LOAD)
            && !opcode.is(OpcodeFlag.MAY_STORE)
            && sources.isEmpty()
            && isMove();
    name(results, numbered(isLoad ? "loaded value" : "result", results.size()));
    sources.sort(Comparator.comparingInt(this::position));
    name(sources, sourceNames(sources, base >= 0 || sheet.target().name().equals("X86")));
  }

  private List<Integer> open() {
    boolean hasList = line.isPresent() && !opcode.is(OpcodeFlag.CALL);
    return IntStream.range(0, sheet.instruction().explicitCount())
        .filter(
            it ->
                !sheet.isDecoded(it)
                    && (it < opcode.operands().size()
                        || (hasList && !meanings.parts(it).isEmpty())))
        .filter(it -> opcode.operand(it).map(OperandInfo::name).orElse("").isEmpty())
        .boxed()
        .toList();
  }

  private boolean isDef(int index) {
    return sheet.instruction().operand(index) instanceof MachineOperand.Register it && it.isDef();
  }

  private boolean isTarget(int index) {
    MachineOperand operand = sheet.instruction().operands().get(index).bare();
    boolean jumps = opcode.is(OpcodeFlag.CALL) || opcode.is(OpcodeFlag.BRANCH);
    if (operand instanceof MachineOperand.Slot slot) {
      return jumps && slot.kind() == MachineOperand.Slot.Kind.BLOCK;
    }
    boolean isFirstUse = index == opcode.defCount() && opcode.operands().size() == index + 1;
    return operand instanceof MachineOperand.Symbol symbol
        ? jumps && !symbol.isRegisterMask() && index == firstSymbol()
        : !isDef(index)
            && isFirstUse
            && (opcode.is(OpcodeFlag.CALL) || opcode.is(OpcodeFlag.INDIRECT_BRANCH))
            && operand instanceof MachineOperand.Register;
  }

  private int firstSymbol() {
    return IntStream.range(0, sheet.instruction().explicitCount())
        .filter(
            it -> sheet.instruction().operands().get(it).bare() instanceof MachineOperand.Symbol)
        .findFirst()
        .orElse(-1);
  }

  /** A number that the assembly does not show as one is a setting, of which nothing is known. */
  private boolean isSource(int index) {
    MachineOperand operand = sheet.instruction().operands().get(index);
    if (operand instanceof MachineOperand.Register register) {
      return !register.name().equals(MachineOperand.Register.NONE)
          && opcode.operand(index).filter(OperandInfo::isPredicate).isEmpty()
          && (line.isEmpty() || !meanings.parts(index).isEmpty());
    }
    return operand instanceof MachineOperand.Immediate
        ? meanings.isNumber(index)
        : !meanings.parts(index).isEmpty();
  }

  private void inAddress(int index, boolean isBase) {
    if (isBase) {
      meanings.tell(index, "base address");
    } else if (sheet.instruction().operand(index) instanceof MachineOperand.Register) {
      meanings.tell(index, "index of the address");
    } else {
      meanings.tellOffset(index, "offset");
    }
  }

  private int position(int index) {

    return line.flatMap(it -> it.lastPartOf(index))
        .map(it -> it.span().start())
        .orElse(Integer.MAX_VALUE);
  }

  private List<String> sourceNames(List<Integer> sources, boolean knowsAddress) {
    boolean areAlike =
        sources.stream()
                .map(it -> opcode.operand(it).map(OperandInfo::classNames))
                .distinct()
                .count()
            == 1;
    if (opcode.is(OpcodeFlag.MAY_STORE)
        && !opcode.is(OpcodeFlag.MAY_LOAD)
        && knowsAddress
        && areAlike
        && isMove()) {
      return numbered("value to store", sources.size());
    }

    return operation()
        .map(it -> List.of(it.text().split(" / ", -1)))
        .filter(names -> names.size() == sources.size())
        .orElseGet(() -> numbered("source", sources.size()));
  }

  private boolean isMove() {
    return line.filter(
                it ->
                    Places.matches(
                        "(v|f|x|xv|k)?(ld|st|mov|l|s|push|pop|[if]\\d\\d\\.(load|store)).*",
                        mnemonic(it)))
            .isPresent()
        && line.filter(
                it -> Places.matches("v?(set|sqrt|sh|sa|sub|lz|lea|ldexp|movmsk).*", mnemonic(it)))
            .isEmpty();
  }

  private Optional<TargetRules.Rule> operation() {
    return line.map(
            it -> mnemonic(it).replaceFirst("^[if]\\d+(x\\d+)?\\.", "").replaceFirst("\\..*", ""))
        .flatMap(
            stem ->
                OPERATIONS.of(sheet.target()).stream()
                    .filter(rule -> rule.keys().stream().anyMatch(it -> Places.matches(it, stem)))
                    .findFirst());
  }

  private static String mnemonic(AssemblyLine line) {
    int end = line.text().indexOf(' ');
    return end < 0 ? line.text() : line.text().substring(0, end);
  }

  private static List<String> numbered(String name, int count) {
    return IntStream.range(0, count)
        .mapToObj(
            it ->
                count == 1
                    ? name
                    : count <= ORDINALS.size()
                        ? ORDINALS.get(it) + " " + name
                        : name + " " + (it + 1))
        .toList();
  }

  private void name(List<Integer> indices, List<String> names) {
    for (int at = 0; at < indices.size(); at++) {
      meanings.tell(indices.get(at), names.get(at));
    }
  }
}
