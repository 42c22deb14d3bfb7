package mirls.server.toolchain.merge;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds what the user says beyond LLVM's print, and the pass made untrue. */
final class Outdated {
  private static final Pattern CLASS = Pattern.compile("(%\\w+)(?:\\.\\w+)?(:\\w+)");
  private static final Pattern BLOCK = Pattern.compile("bb\\.\\d[-\\w.$]*|%jump-table");

  /** From the user's blocks to what they become. Up to the pass they are in the same order. */
  private final Map<Integer, Integer> blocks;

  private final Set<String> oldClasses;
  private final Map<String, String> before;
  private final Map<String, String> after;

  Outdated(
      Versions<List<Line>> lines,
      List<String> oldTexts,
      List<String> newTexts,
      Map<Integer, Integer> toAfter) {
    blocks = LinePairs.blocks(lines.before(), lines.after(), toAfter);
    oldClasses = classesIn(oldTexts.stream()).collect(Collectors.toCollection(HashSet::new));
    classesIn(newTexts.stream()).forEach(oldClasses::remove);
    before = facts(lines.before(), oldTexts);
    after = facts(lines.after(), newTexts);
  }

  /** The user may repeat the class of a register wherever it is used. */
  boolean statesOldClass(String text) {
    return classesIn(Stream.of(text)).anyMatch(oldClasses::contains);
  }

  private static Stream<String> classesIn(Stream<String> texts) {
    return texts
        .flatMap(text -> CLASS.matcher(text).results())
        .map(it -> it.group(1) + it.group(2));
  }

  /** For a line of successors or live-ins. */
  boolean describesOldBlock(Line written) {
    Integer block = blocks.get(written.block());
    String role = written.role().name();
    return written.describesBlock()
        && (block == null
            || !Objects.equals(before.get(role + written.block()), after.get(role + block)));
  }

  /** LLVM guesses successors from a block's branches, and from the block that follows. */
  private static Map<String, String> facts(List<Line> lines, List<String> texts) {
    Map<String, StringBuilder> facts = new HashMap<>();
    for (int at = 0; at < lines.size(); at++) {
      Line line = lines.get(at);
      Line.Role role = line.describesBlock() ? line.role() : Line.Role.SUCCESSORS;
      int block = line.role() == Line.Role.LABEL ? line.block() - 1 : line.block();
      String said =
          line.describesBlock()
              ? texts.get(at)
              : BLOCK
                  .matcher(texts.get(at))
                  .results()
                  .map(MatchResult::group)
                  .collect(Collectors.joining());
      if (!said.isEmpty() && !line.opcode().endsWith("PHI")) {
        facts.computeIfAbsent(role.name() + block, key -> new StringBuilder()).append(said);
      }
    }
    return facts.entrySet().stream()
        .collect(Collectors.toMap(Map.Entry::getKey, fact -> fact.getValue().toString()));
  }
}
