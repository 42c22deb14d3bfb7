package mirls.passes.roles.machine;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.StringTokenizer;

/**
 * Texts by key, read from a resource with lines of {@code key key...: text}. Indented lines are
 * details of all the entries since the last such lines.
 */
public final class Glossary {
  private record Entry(String text, List<String> details) {}

  private final Map<String, Entry> entries = new HashMap<>();

  public Glossary(Class<?> owner, String resource) {
    List<String> details = new ArrayList<>();
    for (String line : read(owner, resource).lines().toList()) {
      if (line.startsWith(" ")) {
        details.add(line.strip());
      } else if (!line.isEmpty() && !line.startsWith("#")) {
        details = details.isEmpty() ? details : new ArrayList<>();
        int colon = line.indexOf(": ");
        Entry entry = new Entry(line.substring(colon + 2), details);
        StringTokenizer keys = new StringTokenizer(line.substring(0, colon));
        while (keys.hasMoreTokens()) {
          entries.put(keys.nextToken(), entry);
        }
      }
    }
  }

  public Optional<String> text(String key) {
    return Optional.ofNullable(entries.get(key)).map(Entry::text);
  }

  List<String> details(String key) {
    Entry entry = entries.get(key);
    return entry == null ? List.of() : List.copyOf(entry.details());
  }

  public Set<String> keys() {
    return Set.copyOf(entries.keySet());
  }

  private static String read(Class<?> owner, String resource) {
    try (InputStream in = Objects.requireNonNull(owner.getResourceAsStream(resource), resource)) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException unreadable) {
      throw new UncheckedIOException(unreadable);
    }
  }
}
