package mirls.server.features.history;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import mirls.server.features.Alignment;

/**
 * IR numbers its metadata and attribute groups across the module, so work on one function renumbers
 * those of another. That is no change of the other.
 *
 * <pre>
 * earlier: ret void, !dbg !21
 * later:   ret void, !dbg !19
 * </pre>
 */
final class Renumbering {
  private static final Pattern NUMBER = Pattern.compile("[!#]\\d+");

  private Renumbering() {}

  /** The earlier lines with the numbers of the later, as far as those match one to one. */
  static List<String> apply(List<String> earlier, List<String> later) {
    if (earlier.stream().noneMatch(Renumbering::mayHaveNumber)) {
      return earlier;
    }
    Alignment pairs = Alignment.of(masked(earlier), masked(later));
    Map<String, String> numbers = new HashMap<>();
    Set<String> taken = new HashSet<>();
    for (int index = 0; index < earlier.size(); index++) {
      if (pairs.partner(index) >= 0 && mayHaveNumber(earlier.get(index))) {
        List<String> old = numbersIn(earlier.get(index));
        List<String> now = numbersIn(later.get(pairs.partner(index)));
        for (int at = 0; at < Math.min(old.size(), now.size()); at++) {
          if (!numbers.containsKey(old.get(at)) && taken.add(now.get(at))) {
            numbers.put(old.get(at), now.get(at));
          }
        }
      }
    }
    numbers.entrySet().removeIf(it -> it.getKey().equals(it.getValue()));
    return numbers.isEmpty()
        ? earlier
        : earlier.stream()
            .map(
                line ->
                    NUMBER
                        .matcher(line)
                        .replaceAll(it -> numbers.getOrDefault(it.group(), it.group())))
            .toList();
  }

  static String masked(String line) {
    return mayHaveNumber(line) ? NUMBER.matcher(line).replaceAll("!") : line;
  }

  private static List<String> masked(List<String> lines) {
    return lines.stream().map(Renumbering::masked).toList();
  }

  private static boolean mayHaveNumber(String line) {
    return line.indexOf('!') >= 0 || line.indexOf('#') >= 0;
  }

  private static List<String> numbersIn(String line) {
    return NUMBER.matcher(line).results().map(MatchResult::group).toList();
  }
}
