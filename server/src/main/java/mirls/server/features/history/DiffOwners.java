package mirls.server.features.history;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import mirls.grammar.dump.CodeLine;
import mirls.grammar.dump.Copy;

/** The diff of a module does not name its functions, but shows what each one was. */
final class DiffOwners {
  private final Map<String, Copy> unread = new TreeMap<>();
  private final Map<String, Long> digests = new HashMap<>();
  private final Map<Long, Set<String>> byDigest = new HashMap<>();

  /** It is read only if a diff needs that. */
  void note(String function, Copy latest) {
    unread.put(function, latest);
  }

  /** Absent unless just one function was like that. */
  Optional<String> of(Copy diff) {
    unread.forEach(this::read);
    unread.clear();
    Set<String> alike = byDigest.getOrDefault(digest(diff.earlierLines()), Set.of());
    return alike.size() == 1 ? alike.stream().findFirst() : Optional.empty();
  }

  private void read(String function, Copy copy) {
    long digest = digest(copy.lines());
    Long old = digests.put(function, digest);
    if (old != null) {
      byDigest.getOrDefault(old, new HashSet<>()).remove(function);
    }
    byDigest.computeIfAbsent(digest, unused -> new HashSet<>()).add(function);
  }

  /** Of the instructions, in any order. */
  private static long digest(List<CodeLine> lines) {
    return lines.stream()
        .filter(line -> line.text().startsWith(" "))
        .mapToLong(line -> Renumbering.masked(line.text()).hashCode())
        .sum();
  }
}
