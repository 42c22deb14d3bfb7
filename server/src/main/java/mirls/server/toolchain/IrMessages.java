package mirls.server.toolchain;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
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
import mirls.grammar.text.Span;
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

  /**
   * @param errorsOf what the same tool says against another text
   */
  static List<Complaint> place(ModuleInput input, String errors, UnaryOperator<String> errorsOf) {
    List<List<String>> reports = reports(errors);
    if (reports.isEmpty()) {
      return List.of();
    }
    InstructionTags tags = new InstructionTags(input);
    List<List<String>> tagged = reports(errorsOf.apply(tags.text()));
    boolean tagsHold = messages(tagged).equals(messages(reports));
    IrMessages messages = new IrMessages(input);
    BodySearch bodies = new BodySearch(input, errorsOf);
    Map<String, List<Complaint>> searched = new HashMap<>();
    Set<Complaint> placed = new LinkedHashSet<>();
    for (int index = 0; index < reports.size(); index++) {
      List<String> report = reports.get(index);
      String message = report.get(0);
      placed.addAll(
          tags.lastIn(tagsHold ? tagged.get(index) : List.of())
              .or(() -> messages.likestInstruction(report))
              .map(it -> Complaint.verifier(it.span(it.node().opcodeWord()), it.span(), message))
              .or(() -> messages.onEntity(report))
              .map(List::of)
              .orElseGet(
                  () -> searched.computeIfAbsent(message, it -> messages.search(bodies, it))));
    }
    return List.copyOf(placed);
  }

  static List<List<String>> reports(String errors) {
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
    return reports.stream().limit(Limits.DIAGNOSTICS).toList();
  }

  static List<String> messages(List<List<String>> reports) {
    return reports.stream().map(report -> report.get(0)).toList();
  }

  /** Of two instructions, the second is the one that uses the first wrongly. */
  private Optional<Placed<Instruction>> likestInstruction(List<String> report) {
    return report.stream()
        .skip(1)
        .flatMap(line -> instruction(line).stream())
        .reduce((first, second) -> second);
  }

  private List<Complaint> search(BodySearch bodies, String message) {
    List<Complaint> found =
        bodies.causesOf(message).stream().map(function -> onName(function, message)).toList();
    return found.isEmpty()
        ? List.of(Complaint.verifier(input.firstLine(), input.module().range(), message))
        : found;
  }

  private static Complaint onName(Placed<? extends Entity> entity, String message) {
    Span name = entity.span(Objects.requireNonNull(entity.node().name()));
    return Complaint.verifier(name, entity.span(), message);
  }

  /** On the metadata node that a report prints, or else on the first global that it names. */
  private Optional<Complaint> onEntity(List<String> report) {
    Optional<Placed<Entity.MetadataDefinition>> node =
        report.size() > 1 ? metadata(report.get(1)) : Optional.empty();
    if (node.isPresent()) {
      return Optional.of(onName(node.get(), report.get(0)));
    }
    return GLOBAL
        .matcher(String.join("\n", report))
        .results()
        .flatMap(name -> input.module().ir().definition(Names.canonical(name.group())).stream())
        .findFirst()
        .map(global -> onName(global, report.get(0)));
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
