package mirls.server.features.graph;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import mirls.grammar.ir.Attachment;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Metadata;
import mirls.grammar.text.Span;
import mirls.grammar.text.Word;
import mirls.passes.flow.Block;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Local;
import mirls.passes.flow.Site;
import mirls.passes.roles.call.GcStatepoint;
import mirls.passes.scope.IrScope;
import mirls.passes.types.Constants;

/** Reads a function of IR for its chart. */
final class IrSketch {
  private IrSketch() {}

  static Sketch of(IrScope scope) {
    IrFlow flow = IrFlow.of(scope);
    Word name = scope.entity().node().name();
    return new Sketch(
        name == null ? "" : name.text(),
        scope.entity().span(),
        flow,
        flow.blocks().stream().map(it -> part(scope, flow, it)).toList());
  }

  private static Sketch.Part part(IrScope scope, IrFlow flow, Block block) {
    List<Span> instructions = block.sites().stream().map(it -> it.placed().span()).toList();
    Span label =
        Optional.ofNullable(block.label())
            .or(() -> Optional.ofNullable(flow.local(block.name())).map(Local::span))
            .orElse(Span.at(scope.entity().span().start()));
    return new Sketch.Part(
        block.name(),
        label,
        instructions,
        block.isExceptionPad(),
        (int) block.sites().stream().filter(it -> GcStatepoint.at(it).isPresent()).count(),
        block.terminator().map(it -> branches(scope, flow, it)).orElse(List.of()));
  }

  private static List<Sketch.Branch> branches(IrScope scope, IrFlow flow, Site terminator) {
    List<Word> targets = terminator.instruction().blocks();
    List<Long> weights = weights(scope, terminator.instruction());
    List<Sketch.Branch> branches = new ArrayList<>();
    for (int index = 0; index < targets.size(); index++) {
      int to = flow.blockIndex(targets.get(index).text());
      if (to >= 0) {
        long weight = weights.size() == targets.size() ? weights.get(index) : -1;
        branches.add(new Sketch.Branch(to, condition(scope, terminator, index), weight));
      }
    }
    return branches;
  }

  private static String condition(IrScope scope, Site terminator, int index) {
    Instruction instruction = terminator.instruction();
    return switch (instruction.opcode()) {
      case BR -> instruction.blocks().size() == 1 ? "" : index == 0 ? "true" : "false";
      case INVOKE -> index == 0 ? "" : "unwind";
      case SWITCH ->
          index == 0 || index >= instruction.operands().size()
              ? "default"
              : scope.text(terminator.placed(), instruction.operands().get(index).value());
      default -> "";
    };
  }

  private static List<Long> weights(IrScope scope, Instruction terminator) {
    for (Attachment attachment : terminator.attachments()) {
      if (attachment.kind().text().equals("!prof")
          && scope.symbols().resolve(attachment.node()) instanceof Metadata.Tuple tuple
          && !tuple.elements().isEmpty()
          && tuple.elements().get(0) instanceof Metadata.Text kind
          && kind.text().equals("branch_weights")) {
        return tuple.elements().stream()
            .flatMap(
                it ->
                    it instanceof Metadata.OfValue value
                        ? Constants.integer(value.operand()).stream()
                        : Stream.empty())
            .map(it -> Integer.toUnsignedLong(it.intValue()))
            .toList();
      }
    }
    return List.of();
  }
}
