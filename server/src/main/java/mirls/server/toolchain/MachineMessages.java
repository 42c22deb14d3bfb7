package mirls.server.toolchain;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import mirls.grammar.dump.Dump;
import mirls.grammar.dump.Section;
import mirls.grammar.dump.VerifierReport;
import mirls.grammar.mir.MachineFunction;
import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.mir.MachineStatement;
import mirls.grammar.text.Limits;
import mirls.grammar.text.Placed;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import mirls.passes.dump.ReportedPlaces;

/**
 * Places the machine verifier's messages, which name a function, a block and an instruction's text.
 */
final class MachineMessages {
  private record SourceBlock(Span label, List<Placed<MachineInstruction>> instructions) {}

  private final ModuleInput input;
  private final Map<String, Placed<MachineFunction>> functions = new HashMap<>();
  private final Map<String, List<SourceBlock>> blocks = new HashMap<>();
  private final Map<List<Object>, Integer> repeats = new HashMap<>();

  private MachineMessages(ModuleInput input) {
    this.input = input;
    input
        .module()
        .machineFunctions()
        .all(0, MachineFunction.class)
        .forEach(it -> functions.putIfAbsent(it.node().name(), it));
  }

  /** One for each message, in LLVM's order. */
  static List<Complaint> place(ModuleInput input, String errors) {
    MachineMessages messages = new MachineMessages(input);
    List<Complaint> complaints = new ArrayList<>();
    ReportedPlaces listing = null;
    for (Section section : Dump.ofPart(new SourceText(errors)).sections()) {
      VerifierReport report = section.report();
      if (section.kind() == Section.Kind.LISTING) {
        listing = new ReportedPlaces(section);
      } else if (report != null && complaints.size() < Limits.DIAGNOSTICS) {
        complaints.add(
            messages.place(report, listing == null ? List.of() : listing.positionsOf(report)));
      }
    }
    return complaints;
  }

  /** The listing renumbers registers and blocks, but has both in the order of the source. */
  private Complaint place(VerifierReport report, List<Integer> positions) {
    String message = report.message();
    String name = report.function();
    Placed<MachineFunction> function = functions.get(name);
    if (function == null) {
      return Complaint.verifier(input.firstLine(), input.module().range(), message);
    }
    List<SourceBlock> all = blocks.computeIfAbsent(name, key -> blocksOf(function));
    int number = report.block();
    if (number < 0 || number >= all.size()) {
      Span span =
          function
              .node()
              .entry(function.origin(), "name")
              .map(Placed::span)
              .orElse(input.firstLine());
      return Complaint.verifier(span, function.span(), message);
    }
    SourceBlock block = all.get(number);
    String printed = report.instruction() == null ? "" : report.instruction().text();
    // Of instructions that print alike, each repeat of a message is about the next.
    int repeat =
        repeats.merge(List.of(message, name, number, printed, report.operand()), 1, Integer::sum)
            - 1;
    Placed<MachineInstruction> instruction = find(block, positions, printed, repeat).orElse(null);
    if (instruction == null) {
      int end =
          number + 1 < all.size() ? all.get(number + 1).label().start() - 1 : function.span().end();
      return Complaint.verifier(block.label(), new Span(block.label().start(), end), message);
    }
    MachineOperand operand = instruction.node().operand(report.operand());
    Span span = instruction.span(operand != null ? operand : instruction.node().opcodeWord());
    return Complaint.verifier(span, input.lineAt(span.start()), message);
  }

  private static Optional<Placed<MachineInstruction>> find(
      SourceBlock block, List<Integer> positions, String printed, int repeat) {
    Set<String> words = Set.copyOf(List.of(printed.split("\\s+", -1)));
    Predicate<Placed<MachineInstruction>> fits = it -> words.contains(it.node().opcode());
    return positions.stream()
        .skip(positions.isEmpty() ? 0 : repeat % positions.size())
        .filter(position -> position < block.instructions().size())
        .map(block.instructions()::get)
        .filter(fits)
        .findFirst()
        .or(() -> block.instructions().stream().filter(fits).findFirst());
  }

  private static List<SourceBlock> blocksOf(Placed<MachineFunction> function) {
    List<SourceBlock> blocks = new ArrayList<>();
    for (Placed<MachineStatement> placed :
        function.node().body().all(function.origin(), MachineStatement.class)) {
      if (placed.node() instanceof MachineStatement.BlockHeader header) {
        blocks.add(new SourceBlock(placed.span(header.label()), new ArrayList<>()));
      } else if (placed.node() instanceof MachineInstruction instruction && !blocks.isEmpty()) {
        blocks.get(blocks.size() - 1).instructions().add(placed.with(instruction));
      }
    }
    return blocks;
  }
}
