package mirls.passes.roles.assembly;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mirls.passes.roles.Places;
import mirls.passes.tables.MachineOpcode;
import mirls.passes.tables.Speller;

/** What {@code operands.txt} says of an operand, by its place or by the words that it can be. */
final class OperandGlossary {
  private static final TargetRules RULES = new TargetRules("operands.txt");
  private static final String BY_WORDS = "words:";

  private record ByPlace(List<Optional<Entry>> entries) {}

  private OperandGlossary() {}

  record Entry(TargetRules.Rule rule) {
    /** Empty where the operand keeps the name that the tables give it. */
    String role() {
      return rule.text().substring(0, end()).strip();
    }

    String description() {
      return rule.text().substring(Math.min(end() + 1, rule.text().length())).strip();
    }

    private int end() {
      return rule.text().contains("|") ? rule.text().indexOf('|') : rule.text().length();
    }

    /** For an operand as MIR has it, such as {@code -1} or {@code $noreg}. */
    Optional<String> ofValue(String text) {
      return Optional.ofNullable(rule.details().get("=" + text));
    }

    /** What the words in an operand's assembly say; empty if none is listed. */
    String ofWords(String spelt) {
      return spelt.isEmpty()
          ? rule.details().getOrDefault("-", "")
          : Speller.WORD
              .matcher(spelt)
              .results()
              .map(MatchResult::group)
              .distinct()
              .flatMap(it -> Optional.ofNullable(rule.details().get(it)).stream())
              .collect(Collectors.joining(", "));
    }
  }

  static Optional<Entry> find(MachineOpcode opcode, int index, List<Speller> spellers) {
    List<Optional<Entry>> placed = opcode.derived(ByPlace.class, OperandGlossary::byPlace).entries;
    Optional<Entry> own = index < placed.size() ? placed.get(index) : Optional.empty();
    return own.or(() -> spellers.stream().flatMap(it -> byWords(opcode, it).stream()).findFirst());
  }

  private static ByPlace byPlace(MachineOpcode opcode) {
    return new ByPlace(
        IntStream.range(0, opcode.operands().size())
            .mapToObj(
                index ->
                    RULES.of(opcode.target()).stream()
                        .filter(
                            rule ->
                                rule.keys().stream()
                                    .anyMatch(
                                        it ->
                                            !it.startsWith(BY_WORDS)
                                                && Places.isAt(it, opcode, index)))
                        .findFirst()
                        .map(Entry::new))
            .toList());
  }

  private static Optional<Entry> byWords(MachineOpcode opcode, Speller speller) {
    Set<String> words = speller.vocabulary();
    return RULES.of(opcode.target()).stream()
        .filter(
            rule ->
                !words.isEmpty()
                    && rule.keys().stream()
                        .filter(it -> it.startsWith(BY_WORDS))
                        .anyMatch(
                            it ->
                                words.containsAll(
                                    List.of(it.substring(BY_WORDS.length()).split(",", -1)))))
        .findFirst()
        .map(Entry::new);
  }
}
