package mirls.server.toolchain;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import mirls.grammar.ir.FunctionDefinition;
import mirls.grammar.ir.Instruction;
import mirls.grammar.text.Edit;
import mirls.grammar.text.Placed;

/**
 * A module in which each instruction has metadata with a name of its own. The IR verifier prints
 * that with the instruction, and so tells it from others that look alike.
 */
final class InstructionTags {
  private static final Pattern TAG = Pattern.compile(", !mirls\\.tag\\.(\\d{1,9}) ");

  private final ModuleInput input;
  private final List<Placed<Instruction>> instructions;

  InstructionTags(ModuleInput input) {
    this.input = input;
    this.instructions =
        input.module().ir().all(FunctionDefinition.class).stream()
            .flatMap(it -> it.node().body().all(it.origin(), Instruction.class).stream())
            .toList();
  }

  String text() {
    return input.textWith(
        IntStream.range(0, instructions.size())
            .mapToObj(
                index ->
                    Edit.insert(
                        instructions.get(index).span().end(), ", !mirls.tag." + index + " !{}", ""))
            .toList());
  }

  /** The last that a report on the tagged text prints. */
  Optional<Placed<Instruction>> lastIn(List<String> report) {
    return TAG.matcher(String.join("\n", report))
        .results()
        .map(tag -> Integer.parseInt(tag.group(1)))
        .filter(index -> index < instructions.size())
        .reduce((first, second) -> second)
        .map(instructions::get);
  }
}
