package mirls.passes.tables;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What one hole of an instruction's assembly holds, for each value of its operand. */
public final class Speller {
  /** In a pattern, where the name or the number goes. */
  public static final String MARK = "`";

  /** A word in the text of a hole. */
  public static final Pattern WORD = Pattern.compile("[A-Za-z]\\w*(?:::\\w+)?");

  /** Spells nothing. */
  public static final Speller NONE = new Speller(List.of());

  /** Writes numbers and names as they are. */
  public static final Speller PLAIN =
      new Speller(List.of("r'`", "s'`", Long.MIN_VALUE + ".." + Long.MAX_VALUE + ",1,0,d'`"));

  /**
   * Values that are all spelt alike, with the number {@code value * scale + offset} in the pattern.
   * With a scale of 0, the pattern has none.
   */
  public record Run(long low, long high, long scale, long offset, char style, String pattern) {
    private static Run read(String numbers, String pattern) {
      List<String> parts = Table.split(numbers, ',');
      List<String> ends = Table.split(parts.get(0), '.');
      long low = Long.parseLong(ends.get(0));
      long high = Long.parseLong(ends.get(ends.size() - 1));
      return parts.size() == 1
          ? new Run(low, high, 0, 0, 'd', pattern)
          : new Run(
              low,
              high,
              Long.parseLong(parts.get(1)),
              Long.parseLong(parts.get(2)),
              parts.get(3).charAt(0),
              pattern);
    }

    private Spelt spell(long value) {
      long number = value * scale + offset;
      String digits =
          switch (style) {
            case 'x' -> Long.toHexString(number);
            case 'u' -> Long.toUnsignedString(number);
            default -> Long.toString(number);
          };
      return new Spelt(pattern.replace(MARK, digits), scale, number);
    }
  }

  /**
   * The text for one value.
   *
   * @param scale by how much the number in the text grows with the value; 0 if the text is a word
   */
  public record Spelt(String text, long scale, long number) {
    public static Spelt word(String text) {
      return new Spelt(text, 0, 0);
    }
  }

  private final List<Run> runs = new ArrayList<>();
  private final Map<Integer, Optional<String>> ownNames = new HashMap<>();
  private volatile @Nullable Set<String> vocabulary;
  private long mask = -1;
  private @Nullable String registerPattern;
  private @Nullable String symbolPattern;

  Speller(List<String> entries) {
    for (String entry : entries) {
      int quote = entry.indexOf('\'');
      String key = quote < 0 ? entry : entry.substring(0, quote);
      String text = quote < 0 ? null : AssemblyTable.unquote(entry.substring(quote));
      if (key.equals("r")) {
        registerPattern = text;
      } else if (key.equals("s")) {
        symbolPattern = text;
      } else if (key.startsWith("r")) {
        ownNames.put(Integer.valueOf(key.substring(1)), Optional.ofNullable(text));
      } else if (key.startsWith("b")) {
        mask = (1L << Integer.parseInt(key.substring(1))) - 1;
      } else if (text != null) {
        runs.add(Run.read(key, text));
      }
    }
  }

  public Optional<Spelt> number(long value) {
    long shown = value & mask;
    int low = 0;
    for (int high = runs.size(); low < high; ) {
      int middle = (low + high) >>> 1;
      if (runs.get(middle).high < shown) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low < runs.size() && runs.get(low).low <= shown
        ? Optional.of(runs.get(low).spell(shown))
        : Optional.empty();
  }

  /** A physical register, or with the number 0 none, which has no usual name. */
  public Optional<String> register(int number, Optional<String> usualName) {
    return ownNames.getOrDefault(number, usualName.flatMap(this::standIn));
  }

  /** What is no physical register yet, such as a virtual one or a stack slot. */
  public Optional<String> standIn(String name) {
    return registerPattern == null
        ? symbol(name)
        : Optional.of(registerPattern.replace(MARK, name));
  }

  public Optional<String> symbol(String name) {
    return Optional.ofNullable(symbolPattern).map(it -> it.replace(MARK, name));
  }

  public boolean takesRegisters() {
    return registerPattern != null;
  }

  /** The run that has a number, and small values if any has. */
  public Optional<Run> usualRun() {
    return runs.stream().filter(it -> it.scale != 0 && it.low <= 2 && it.high >= 2).findFirst();
  }

  /** The texts that have no number, each under the least value from 0 on that it stands for. */
  public Map<Long, String> words() {
    Map<Long, String> words = new LinkedHashMap<>();
    runs.stream()
        .filter(it -> it.scale == 0 && it.high >= 0)
        .forEach(it -> words.put(Math.max(0, it.low), it.pattern));
    return words;
  }

  /** The words in all that it writes for a number. */
  public Set<String> vocabulary() {
    Set<String> known = vocabulary;
    if (known == null) {
      known =
          runs.stream()
              .flatMap(it -> WORD.matcher(it.pattern).results())
              .map(MatchResult::group)
              .collect(Collectors.toUnmodifiableSet());
      vocabulary = known;
    }
    return known;
  }
}
