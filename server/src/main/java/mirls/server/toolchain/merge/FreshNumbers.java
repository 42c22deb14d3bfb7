package mirls.server.toolchain.merge;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Numbers for what the pass added: LLVM's own where the user's text leaves them free. */
final class FreshNumbers {
  private final Set<String> taken = new HashSet<>();
  private final Map<String, Integer> highest = new HashMap<>();
  private final Map<String, String> given = new HashMap<>();

  FreshNumbers(List<String> used) {
    used.forEach(this::take);
  }

  /** The same answer for the same name. */
  String insteadOf(String name) {
    return given.computeIfAbsent(
        name, wanted -> take(taken.contains(wanted) ? next(Words.kind(wanted)) : wanted));
  }

  private String next(String kind) {
    return kind + (highest.getOrDefault(kind, -1) + 1);
  }

  private String take(String name) {
    taken.add(name);
    highest.merge(Words.kind(name), Words.number(name), Math::max);
    return name;
  }
}
