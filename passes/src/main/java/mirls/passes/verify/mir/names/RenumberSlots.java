package mirls.passes.verify.mir.names;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mirls.grammar.ir.Names;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.mir.Yaml;
import mirls.grammar.text.Edit;
import mirls.grammar.text.Span;
import mirls.passes.check.Fix;
import mirls.passes.flow.MachineBlock;
import mirls.passes.flow.MirFlow;
import mirls.passes.scope.MirScope;

/**
 * Numbers a function's blocks, or its virtual registers, from 0 in the order in which they appear.
 *
 * <pre>
 * before: bb.4:  JMP_1 %bb.2   bb.2:
 * after:  bb.0:  JMP_1 %bb.1   bb.1:
 * </pre>
 */
public final class RenumberSlots {
  private static final Pattern BLOCK = Pattern.compile("%bb\\.(\\d+)");
  private static final Pattern REGISTER = Pattern.compile("%(\\d+)");

  private final MirScope scope;
  private final Map<String, Integer> numbers = new HashMap<>();
  private final List<Edit> edits = new ArrayList<>();
  private final String title;

  private RenumberSlots(MirScope scope, String title) {
    this.scope = scope;
    this.title = title;
  }

  /** On offer at the header of any block. */
  public static List<Fix> offer(MirScope scope, int offset) {
    MirFlow flow = MirFlow.of(scope);
    if (flow.blocks().stream().noneMatch(block -> block.header().span().touches(offset))
        || !flow.hasSoundGraph()) {
      return List.of();
    }
    RenumberSlots blocks = new RenumberSlots(scope, "Renumber the blocks of this function");
    RenumberSlots registers =
        new RenumberSlots(scope, "Renumber the virtual registers of this function");
    blocks.renumberBlocks(flow);
    registers.renumberRegisters(flow);
    return Stream.of(blocks, registers)
        .filter(it -> !it.edits.isEmpty())
        .map(it -> new Fix(it.title, () -> it.edits))
        .toList();
  }

  private void renumberBlocks(MirFlow flow) {
    flow.blocks()
        .forEach(
            block -> numbers.put(Integer.toString(block.header().node().number()), block.index()));
    for (MachineBlock block : flow.blocks()) {
      rewrite(block.label(), Pattern.compile("^bb\\.(\\d+)"));
      block.listedSuccessors().forEach(it -> rewrite(it.span(), BLOCK));
      block
          .sites()
          .forEach(
              site ->
                  site.instruction().operands().stream()
                      .filter(it -> it.bare() instanceof MachineOperand.Slot)
                      .forEach(it -> rewrite(site.span(it), BLOCK)));
    }
    rewriteSections(BLOCK);
  }

  private void renumberRegisters(MirFlow flow) {
    flow.virtualRegisters().keySet().stream()
        .filter(Names::isNumbered)
        .forEach(name -> numbers.put(name.substring(1), numbers.size()));
    scope
        .entry("registers")
        .ifPresent(
            section -> {
              for (Yaml item : section.node().value().items()) {
                numbers.putIfAbsent(item.text("id"), numbers.size());
                item.get("id")
                    .ifPresent(id -> rewrite(section.span(id), Pattern.compile("(\\d+)")));
              }
            });
    flow.virtualRegisters()
        .values()
        .forEach(register -> register.mentions().forEach(it -> rewrite(it.nameSpan(), REGISTER)));
    rewriteSections(REGISTER);
  }

  private void rewriteSections(Pattern reference) {
    scope.function().properties().all(scope.placed().origin(), Yaml.Entry.class).stream()
        // A constant is IR, where %0 is a type.
        .filter(entry -> !entry.node().key().equals("constants"))
        .forEach(entry -> rewrite(entry.span(), reference));
  }

  private void rewrite(Span span, Pattern reference) {
    Matcher match = reference.matcher(scope.source().content()).region(span.start(), span.end());
    while (match.find()) {
      Integer number = numbers.get(match.group(1));
      if (number != null && !number.toString().equals(match.group(1))) {
        edits.add(new Edit(new Span(match.start(1), match.end(1)), number.toString(), title));
      }
    }
  }
}
