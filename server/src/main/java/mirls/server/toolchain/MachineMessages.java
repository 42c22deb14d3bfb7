package mirls.server.toolchain;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mirls.grammar.mir.MachineFunction;
import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.mir.MachineStatement;
import mirls.grammar.text.Limits;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Span;
import org.jspecify.annotations.Nullable;

/**
 * Places the machine verifier's messages, which name a function, a block and an instruction's text.
 */
final class MachineMessages {
  private static final String HEAD = "*** Bad machine code: ";
  private static final Pattern FIELD =
      Pattern.compile(
          "(?m)^- (function|basic block|instruction|operand)(?::\\s+(?:%bb\\.)?| )(.*)");
  private static final Pattern NUMBER = Pattern.compile("\\d{1,9}");

  private record SourceBlock(Span label, List<Placed<MachineInstruction>> instructions) {}

  private final ModuleInput input;
  private final MachineListing listing;
  private final Map<String, Placed<MachineFunction>> functions = new HashMap<>();
  private final Map<String, List<SourceBlock>> blocks = new HashMap<>();
  private final Map<List<Object>, Integer> repeats = new HashMap<>();

  private MachineMessages(ModuleInput input, String errors) {
    this.input = input;
    this.listing = new MachineListing(errors);
    input
        .module()
        .machineFunctions()
        .all(0, MachineFunction.class)
        .forEach(it -> functions.putIfAbsent(it.node().name(), it));
  }

  /** One for each message, in LLVM's order. */
  static List<Complaint> place(ModuleInput input, String errors) {
    if (!errors.contains(HEAD)) {
      return List.of();
    }
    MachineMessages messages = new MachineMessages(input, errors);
    return Pattern.compile(Pattern.quote(HEAD))
        .splitAsStream(errors)
        .skip(1)
        .limit(Limits.DIAGNOSTICS)
        .map(messages::place)
        .toList();
  }

  private Complaint place(String report) {
    String message = report.lines().findFirst().orElse("").replaceFirst("\\.? \\*\\*\\*$", "");
    Map<String, String> fields = new HashMap<>();
    FIELD
        .matcher(report)
        .results()
        .forEach(field -> fields.putIfAbsent(field.group(1), field.group(2)));
    String name = fields.getOrDefault("function", "");
    Placed<MachineFunction> function = functions.get(name);
    if (function == null) {
      return Complaint.verifier(input.firstLine(), input.module().range(), message);
    }
    List<SourceBlock> all = blocks.computeIfAbsent(name, key -> blocksOf(function));
    int number = number(fields.get("basic block"));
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
    String printed = fields.getOrDefault("instruction", "");
    // Of instructions that print alike, each repeat of a message is about the next.
    int repeat = repeats.merge(List.of(message, fields), 1, Integer::sum) - 1;
    Placed<MachineInstruction> instruction =
        find(block, listing.positionsOf(name, number, printed), printed, repeat).orElse(null);
    if (instruction == null) {
      int end =
          number + 1 < all.size() ? all.get(number + 1).label().start() - 1 : function.span().end();
      return Complaint.verifier(block.label(), new Span(block.label().start(), end), message);
    }
    MachineOperand operand = instruction.node().operand(number(fields.get("operand")));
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

  private static int number(@Nullable String field) {
    Matcher digits = NUMBER.matcher(Objects.requireNonNullElse(field, ""));
    return digits.lookingAt() ? Integer.parseInt(digits.group()) : -1;
  }
}
