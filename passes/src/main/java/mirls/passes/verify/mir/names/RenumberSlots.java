package mirls.passes.verify.mir.names;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.mir.Yaml;
import mirls.grammar.text.Edit;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Span;
import mirls.grammar.text.Wording;
import mirls.passes.check.Fix;
import mirls.passes.check.PassOutcome;
import mirls.passes.flow.MachineBlock;
import mirls.passes.flow.MachineSite;
import mirls.passes.flow.MirFlow;
import mirls.passes.scope.MirScope;

/**
 * Numbers a function's blocks, or its virtual registers, from 0 in the order in which they appear
 * in its body. LLVM gives both numbers of its own as it reads them, so its output stays the same.
 *
 * <pre>
 * before: bb.4:  JMP_1 %bb.2   bb.2:
 * after:  bb.0:  JMP_1 %bb.1   bb.1:
 * </pre>
 */
public final class RenumberSlots {
  private static final String BLOCKS = "Renumber the blocks of this function";
  private static final String REGISTERS = "Renumber the virtual registers of this function";
  public static final List<String> TITLES = List.of(BLOCKS, REGISTERS);

  // The first group is a number as it is written, and the second without its leading zeros.
  private static final Pattern BLOCK = Pattern.compile("bb\\.(0*(\\d+))");
  private static final Pattern REGISTER = Pattern.compile("%(0*(\\d+))");
  private static final Pattern ID = Pattern.compile("(0*(\\d+))");

  /** What is IR or a name there, where {@code %0} is no register and {@code bb.0} no block. */
  private static final List<String> FOREIGN_KEYS =
      List.of("name", "callee", "constants", "machineMetadataNodes");

  private final MirScope scope;
  private final MirFlow flow;
  private final boolean ofBlocks;
  private final Map<String, Integer> numbers = new HashMap<>();
  private final List<Edit> edits = new ArrayList<>();
  private boolean isSound;

  private RenumberSlots(MirScope scope, boolean ofBlocks) {
    this.scope = scope;
    this.flow = MirFlow.of(scope);
    this.ofBlocks = ofBlocks;
    this.isSound = flow.isWhole();
  }

  /** On offer at the header of any block. */
  public static List<Fix> offer(MirScope scope, int offset) {
    MirFlow flow = MirFlow.of(scope);
    if (flow.blocks().stream().noneMatch(block -> block.header().span().touches(offset))
        || !flow.hasSoundGraph()) {
      return List.of();
    }
    return Stream.of(Map.entry(BLOCKS, blocks(scope)), Map.entry(REGISTERS, registers(scope)))
        .filter(it -> !it.getValue().edits().isEmpty())
        .map(it -> new Fix(it.getKey(), it.getValue()::edits))
        .toList();
  }

  /** A call site's {@code bb} counts blocks from the top, and so stays. */
  public static PassOutcome blocks(MirScope scope) {
    RenumberSlots slots = new RenumberSlots(scope, true);
    slots.renumberBlocks();
    return slots.outcome();
  }

  /** The list of {@code registers} keeps its order, which decides LLVM's numbers. */
  public static PassOutcome registers(MirScope scope) {
    RenumberSlots slots = new RenumberSlots(scope, false);
    slots.renumberRegisters();
    return slots.outcome();
  }

  private void renumberBlocks() {
    for (MachineBlock block : flow.blocks()) {
      String number = Integer.toUnsignedString(block.header().node().number());
      isSound &= numbers.putIfAbsent(number, numbers.size()) == null;
    }
    for (MachineBlock block : flow.blocks()) {
      rewrite(block.label(), BLOCK);
      block.listedSuccessors().forEach(it -> rewrite(it.span(), BLOCK));
      for (MachineSite site : block.sites()) {
        site.instruction().operands().stream()
            .map(MachineOperand::bare)
            .filter(
                it ->
                    it instanceof MachineOperand.Slot slot
                        && slot.kind() == MachineOperand.Slot.Kind.BLOCK)
            .forEach(it -> rewrite(site.span(it), BLOCK));
      }
    }
    rewriteYaml("%bb.", BLOCK);
  }

  private void renumberRegisters() {
    flow.virtualRegisters().values().stream()
        .flatMap(register -> register.mentions().stream())
        .filter(mention -> REGISTER.matcher(mention.register().name()).matches())
        .forEach(mention -> rewrite(mention.nameSpan(), REGISTER));
    Optional<Placed<Yaml.Entry>> declared = scope.entry("registers");
    declared.ifPresent(
        section ->
            section.node().value().items().stream()
                .flatMap(item -> item.get("id").stream())
                .forEach(
                    id -> {
                      // YAML would read 010 as 8, and 0x10 as 16.
                      isSound &= id.text().matches("0|[1-9]\\d*");
                      rewrite(section.span(id), ID);
                    }));
    rewriteYaml("%", REGISTER);
  }

  private void rewriteYaml(String prefix, Pattern reference) {
    scope.function().properties().all(scope.placed().origin(), Yaml.Entry.class).stream()
        .flatMap(RenumberSlots::scalarsOf)
        .filter(it -> it.node().text().strip().startsWith(prefix))
        .forEach(it -> rewrite(it.span(), reference));
  }

  private static Stream<Placed<Yaml>> scalarsOf(Placed<Yaml.Entry> entry) {
    return FOREIGN_KEYS.contains(entry.node().key())
        ? Stream.empty()
        : scalarsIn(entry.with(entry.node().value()));
  }

  private static Stream<Placed<Yaml>> scalarsIn(Placed<Yaml> value) {
    if (value.node() instanceof Yaml.Mapping mapping) {
      return mapping.entries().stream().flatMap(it -> scalarsOf(value.with(it)));
    }
    return value.node() instanceof Yaml.Sequence sequence
        ? sequence.items().stream().flatMap(it -> scalarsIn(value.with(it)))
        : Stream.of(value);
  }

  /** Only the first in the span: {@code %bb.1.bb.2} is named after a block of IR. */
  private void rewrite(Span span, Pattern reference) {
    Matcher match = reference.matcher(scope.source().content()).region(span.start(), span.end());
    if (!match.find()) {
      return;
    }
    if (!ofBlocks) {
      numbers.putIfAbsent(match.group(2), numbers.size());
    }
    Integer number = numbers.get(match.group(2));
    if (number == null) {
      isSound = false;
    } else if (!number.toString().equals(match.group(1))) {
      String sigil = ofBlocks ? "%bb." : "%";
      edits.add(
          new Edit(
              new Span(match.start(1), match.end(1)),
              number.toString(),
              sigil + match.group(2) + " becomes " + sigil + number));
    }
  }

  private PassOutcome outcome() {
    String omission =
        "%s keeps its numbers, as one is undefined, repeated or unreadable"
            .formatted(Wording.quote(scope.function().name()));
    return isSound
        ? new PassOutcome(edits, List.of(), List.of())
        : new PassOutcome(List.of(), List.of(), List.of(omission));
  }
}
