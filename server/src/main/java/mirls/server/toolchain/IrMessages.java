package mirls.server.toolchain;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.FunctionDefinition;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Names;
import mirls.grammar.text.Limits;
import mirls.grammar.text.Node;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Word;
import org.jspecify.annotations.Nullable;

/** Places the IR verifier's messages: each is a line, followed by a reprint of what it is about. */
final class IrMessages {
  private static final Pattern REPRINT =
      Pattern.compile(
          "$|[\\s!<%@$\\[{};]|(ptr|label|i\\d+|void|token|float|double|define|declare)\\b(?! [a-z]+ )|\\S+$");
  private static final Pattern FRAME =
      Pattern.compile("\\S*(llvm-as|llc)\\S*: |LLVM ERROR|warning: ");
  private static final Pattern INSTRUCTION =
      Pattern.compile("  (?:(%\\S+) = )?(?:\\w*tail )?(\\w+)");
  private static final Pattern NODE = Pattern.compile("(?:\\S+ = )?(?:distinct )?(!\\w*[({])");
  private static final Pattern GLOBAL = Pattern.compile("@([-\\w.$]+|\"[^\"]*\")");
  private static final Pattern SEPARATORS = Pattern.compile("[\\s,()]+");

  private final ModuleInput input;
  private final Map<String, List<Placed<Instruction>>> byResultAndOpcode = new HashMap<>();

  private IrMessages(ModuleInput input) {
    this.input = input;
    for (Placed<FunctionDefinition> function : input.module().ir().all(FunctionDefinition.class)) {
      for (Placed<Instruction> placed :
          function.node().body().all(function.origin(), Instruction.class)) {
        Word result = placed.node().result();
        byResultAndOpcode
            .computeIfAbsent(
                key(result == null ? null : result.text(), placed.node().opcode().keyword()),
                key -> new ArrayList<>())
            .add(placed);
      }
    }
  }

  /** A numbered result may be unwritten, or have another number in the reprint. */
  private static String key(@Nullable String result, String opcode) {
    return (result == null || Names.isNumbered(result) ? "" : result) + " " + opcode;
  }

  static List<Complaint> place(ModuleInput input, String errors) {
    if (!errors.contains("does not verify") && !errors.contains("cannot be verified")) {
      return List.of();
    }
    List<List<String>> reports = new ArrayList<>();
    for (String line : errors.lines().filter(it -> !FRAME.matcher(it).lookingAt()).toList()) {
      if (reports.isEmpty() || !REPRINT.matcher(line).lookingAt()) {
        reports.add(new ArrayList<>());
      }
      reports.get(reports.size() - 1).add(line);
    }
    IrMessages messages = new IrMessages(input);
    return reports.stream().limit(Limits.DIAGNOSTICS).map(messages::place).distinct().toList();
  }

  /** Of two instructions, the second is the one that uses the first wrongly. */
  private Complaint place(List<String> report) {
    String message = report.get(0);
    Optional<Placed<Instruction>> instruction =
        report.stream()
            .skip(1)
            .flatMap(line -> instruction(line).stream())
            .reduce((first, second) -> second);
    if (instruction.isPresent()) {
      Placed<Instruction> found = instruction.get();
      return Complaint.verifier(found.span(found.node().opcodeWord()), found.span(), message);
    }
    Optional<Placed<Entity.MetadataDefinition>> node =
        report.size() > 1 ? metadata(report.get(1)) : Optional.empty();
    if (node.isPresent()) {
      return Complaint.verifier(
          node.get().span(node.get().node().name()), node.get().span(), message);
    }
    return GLOBAL
        .matcher(String.join("\n", report))
        .results()
        .flatMap(name -> input.module().ir().definition(Names.canonical(name.group())).stream())
        .findFirst()
        .map(
            it ->
                Complaint.verifier(
                    it.span(Objects.requireNonNull(it.node().name())), it.span(), message))
        .orElseGet(() -> Complaint.verifier(input.firstLine(), input.module().range(), message));
  }

  private Optional<Placed<Instruction>> instruction(String printed) {
    Matcher head = INSTRUCTION.matcher(printed);
    if (!head.lookingAt()) {
      return Optional.empty();
    }
    return closest(
        printed, byResultAndOpcode.getOrDefault(key(head.group(1), head.group(2)), List.of()));
  }

  private Optional<Placed<Entity.MetadataDefinition>> metadata(String printed) {
    Matcher head = NODE.matcher(printed);
    if (!head.lookingAt()) {
      return Optional.empty();
    }
    String kind = head.group(1);
    return closest(
        printed,
        input.module().ir().all(Entity.MetadataDefinition.class).stream()
            .filter(it -> input.source().slice(it.span()).contains(kind))
            .toList());
  }

  /** The one that differs least from the reprint, which adds alignments and renumbers metadata. */
  private <T extends Node> Optional<Placed<T>> closest(String printed, List<Placed<T>> candidates) {
    Set<String> words = words(printed);
    return candidates.stream()
        .map(it -> Map.entry(it, difference(words, words(input.source().slice(it.span())))))
        .min(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey);
  }

  private static Set<String> words(String text) {
    return SEPARATORS
        .splitAsStream(text.strip())
        .filter(word -> !word.matches("!\\d+"))
        .collect(Collectors.toSet());
  }

  private static long difference(Set<String> some, Set<String> others) {
    return some.size() + others.size() - 2 * some.stream().filter(others::contains).count();
  }
}
