package mirls.passes.glossary;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mirls.grammar.syntax.Resources;

/**
 * Sentences for words, by the place in which a word stands.
 *
 * <pre>
 * [place place]
 * word word(parameter parameter): The sentence, in which {0} is the first argument.
 *   Indented lines go on with it.
 * word/2: The sentence where the word has two arguments.
 * word=argument: What that argument adds.
 * </pre>
 */
public final class Glossary {
  /** Only an intrinsic has parameters. */
  public record Entry(List<String> parameters, String text) {}

  private static final Pattern ENTRY = Pattern.compile("([^:(]+)(?:\\(([^)]*)\\))?: (.+)");

  /**
   * The words of IR but its intrinsics. The places are those of the vocabulary, where that has
   * them.
   */
  public static final Glossary WORDS =
      new Glossary(
          Glossary.class,
          "instructions.txt",
          "flags.txt",
          "attributes.txt",
          "keywords.txt",
          "metadata.txt");

  private final Map<String, Map<String, List<Entry>>> places = new HashMap<>();

  public Glossary(Class<?> owner, String... resources) {
    for (String resource : resources) {
      read(new String(Resources.read(owner, resource), StandardCharsets.UTF_8));
    }
  }

  public Optional<String> sentence(String place, String word) {
    return entries(place, word).stream().findFirst().map(Entry::text);
  }

  public Set<String> places() {
    return Set.copyOf(places.keySet());
  }

  public Set<String> words(String place) {
    return Set.copyOf(places.getOrDefault(place, Map.of()).keySet());
  }

  List<Entry> entries(String place, String word) {
    return places.getOrDefault(place, Map.of()).getOrDefault(word, List.of());
  }

  private void read(String text) {
    List<String> current = List.of();
    for (String line : text.replaceAll("\\R +", " ").lines().toList()) {
      if (line.startsWith("[")) {
        current = split(line.substring(1, line.length() - 1));
      } else if (!line.isEmpty() && !line.startsWith("# ")) {
        add(current, line);
      }
    }
  }

  private void add(List<String> inPlaces, String line) {
    Matcher parts = ENTRY.matcher(line);
    if (!parts.matches()) {
      throw new IllegalStateException("not an entry of a glossary: " + line);
    }
    Entry entry = new Entry(split(Objects.toString(parts.group(2), "")), parts.group(3));
    for (String place : inPlaces) {
      Map<String, List<Entry>> words = places.computeIfAbsent(place, unused -> new HashMap<>());
      split(parts.group(1))
          .forEach(word -> words.computeIfAbsent(word, unused -> new ArrayList<>()).add(entry));
    }
  }

  private static List<String> split(String words) {
    return words.isEmpty() ? List.of() : List.of(words.split(" ", -1));
  }
}
