package mirls.server.features.extract;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import mirls.grammar.ir.Attribute;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.mir.MachineStatement;
import mirls.grammar.text.Placed;
import mirls.passes.flow.MachineBlock;
import mirls.passes.flow.MachineSite;
import mirls.passes.flow.MirFlow;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.OpcodeFlag;

/** The blocks of a listing as the body of a MIR function. */
record ListedBody(MirScope scope, ListedFrame frame, StandInModule ir, Preamble preamble) {

  String text() {
    return MirFlow.of(scope).blocks().stream().map(this::block).collect(Collectors.joining("\n"));
  }

  private String block(MachineBlock block) {
    StringBuilder text = new StringBuilder("  " + header(block.header()) + "\n");
    List<String> lists = new ArrayList<>();
    block.successors().forEach(line -> lists.add(scope.source().slice(line.span())));
    if (lists.isEmpty() && wouldGetSuccessors(block)) {
      lists.add("successors:");
    }
    block.liveIns().forEach(line -> lists.add(scope.source().slice(line.span())));
    if (UnlistedReservations.needsTableOfContents(scope, block)) {
      preamble.lacks("the use of the TOC in a form that MIR has, so its register is a live-in");
      lists.add("liveins: " + UnlistedReservations.TABLE_OF_CONTENTS);
    }
    lists.forEach(line -> text.append("    ").append(line).append('\n'));
    text.append(lists.isEmpty() || block.sites().isEmpty() ? "" : "\n");
    ListedInstruction instructions = new ListedInstruction(scope, frame, ir, preamble);
    for (int start = 0; start < block.sites().size(); ) {
      List<MachineSite> bundle = block.bundleAt(start);
      start += bundle.size();
      List<String> lines = bundle.stream().filter(this::isKept).map(instructions::text).toList();
      for (int index = 0; index < lines.size(); index++) {
        text.append(index == 0 ? "    " : "      ").append(lines.get(index));
        text.append(index == 0 && lines.size() > 1 ? " {\n" : "\n");
      }
      text.append(lines.size() > 1 ? "    }\n" : "");
    }
    return text.toString();
  }

  private boolean isKept(MachineSite site) {
    if (site.isDebug()) {
      preamble.lacks(ListedInstruction.DEBUG_INFORMATION);
    }
    return !site.isDebug();
  }

  /** LLVM guesses the successors of a block that lists none. */
  private boolean wouldGetSuccessors(MachineBlock block) {
    boolean isLast = block.index() + 1 == MirFlow.of(scope).blocks().size();
    boolean hasBarrier =
        block.lastBundle().stream()
            .anyMatch(
                site ->
                    scope
                        .opcodeOf(site.instruction())
                        .filter(it -> it.is(OpcodeFlag.BARRIER))
                        .isPresent());
    return (!isLast && !hasBarrier)
        || block.sites().stream()
            .filter(site -> !site.isPhi())
            .flatMap(site -> site.instruction().operands().stream())
            .anyMatch(
                it ->
                    it.bare() instanceof MachineOperand.Slot slot
                        && slot.kind() == MachineOperand.Slot.Kind.BLOCK);
  }

  private String header(Placed<MachineStatement.BlockHeader> header) {
    List<String> attributes = new ArrayList<>();
    for (Attribute attribute : header.node().attributes()) {
      if (attribute.name().equals("ir-block-address-taken")) {
        attributes.add(attribute.name() + " " + ir.block(scope.irName(), attribute.argument()));
      } else if (!attribute.name().equals("ir-block")) {
        attributes.add(scope.text(header, attribute));
      }
    }
    String name = header.node().name();
    return "bb."
        + header.node().number()
        + (attributes.isEmpty() ? "" : " (" + String.join(", ", attributes) + ")")
        + ":"
        + (name.isEmpty() ? "" : " ; " + name);
  }
}
