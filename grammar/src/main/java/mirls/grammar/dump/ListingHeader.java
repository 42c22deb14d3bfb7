package mirls.grammar.dump;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mirls.grammar.mir.Yaml;
import mirls.grammar.text.Layout;
import mirls.grammar.text.Piece;

/**
 * Reads the lines above the first block of a listing as the YAML that says the same. Each value
 * lies where the listing has it.
 *
 * <pre>
 * listed: fi#0: size=80, align=16, at location [SP-96]
 * read:   stack: [ { id: 0, size: 80, alignment: 16, location: SP-96 } ]
 * </pre>
 *
 * <p>A frame object has a {@code location} in place of an {@code offset}, as the two differ by what
 * the target keeps at the top of a frame. Its {@code type} may also be {@code dead}, and its {@code
 * stack-id} is a number. The {@code value} of a constant lacks its type.
 */
final class ListingHeader {
  private static final Map<String, String> PROPERTIES =
      Map.of(
          "IsSSA", "isSSA",
          "NoPHIs", "noPhis",
          "TracksLiveness", "tracksRegLiveness",
          "NoVRegs", "noVRegs",
          "FailedISel", "failedISel",
          "Legalized", "legalized",
          "RegBankSelected", "regBankSelected",
          "Selected", "selected",
          "FailsVerification", "failsVerification",
          "TracksDebugUserValues", "tracksDebugUserValues");
  private static final Pattern WORD = Pattern.compile("\\w+");
  private static final Pattern FRAME_OBJECT = Pattern.compile("fi#(-?\\d{1,9}):");
  private static final Pattern FRAME_FACT =
      Pattern.compile("(id|size|align)=(\\d+)|(variable sized|dead)|at location \\[([^]]*)]");
  private static final Pattern CONSTANT = Pattern.compile("cp#(\\d{1,9}): (.*), align=(\\d+)");
  private static final Pattern JUMP_TABLE = Pattern.compile("%jump-table\\.(\\d{1,9}):");
  private static final Pattern BLOCK = Pattern.compile("%bb\\.\\d+");
  private static final Pattern LIVE_IN = Pattern.compile("(\\$\\w+)(?: in (%[-\\w$]+))?");

  private final String text;
  private final List<Yaml.Entry> entries = new ArrayList<>();
  private final Map<String, List<Yaml>> lists = new LinkedHashMap<>();

  /** The first fixed object has the lowest index, and the body counts from it. */
  private int lowestIndex;

  ListingHeader(String text) {
    this.text = text;
  }

  /** The line is without the blanks around it. */
  void read(int start, int end) {
    Matcher matcher = FRAME_OBJECT.matcher(text).region(start, end);
    if (matcher.lookingAt()) {
      frameObject(matcher.toMatchResult(), end);
    } else if (matcher.usePattern(CONSTANT).matches()) {
      add(
          "constants",
          List.of(
              entry("id", start, matcher.end(1), matcher.group(1)),
              entry("value", matcher, 2),
              entry("alignment", matcher, 3)));
    } else if (matcher.usePattern(JUMP_TABLE).lookingAt()) {
      Yaml.Entry id = entry("id", start, matcher.end(1), matcher.group(1));
      List<Yaml> blocks =
          all(BLOCK, start, end).stream()
              .<Yaml>map(it -> new Yaml.Scalar(it.start(), it.end(), it.group()))
              .toList();
      add(
          "jumpTable",
          List.of(
              id, new Yaml.Entry(id.end(), "blocks", new Yaml.Sequence(id.end(), end, blocks))));
    } else if (text.startsWith("Function Live Ins:", start)) {
      all(LIVE_IN, start, end).forEach(this::liveIn);
    } else if (text.startsWith(ListingLines.HEAD, start)) {
      head(start + ListingLines.HEAD.length(), end);
    }
  }

  private void head(int start, int end) {
    int colon = text.lastIndexOf(':', end - 1);
    int nameEnd = colon < start ? end : colon;
    entries.add(entry("name", start, nameEnd, text.substring(start, nameEnd)));
    for (MatchResult word : all(WORD, nameEnd, end)) {
      String key = PROPERTIES.get(word.group());
      if (key != null) {
        entries.add(entry(key, word.start(), word.end(), "true"));
      }
    }
  }

  private void frameObject(MatchResult head, int end) {
    int index = Integer.parseInt(head.group(1));
    lowestIndex = Math.min(lowestIndex, index);
    List<Yaml.Entry> facts = new ArrayList<>();
    facts.add(
        entry(
            "id",
            head.start(),
            head.end(1),
            Integer.toString(index < 0 ? index - lowestIndex : index)));
    for (MatchResult fact : all(FRAME_FACT, head.end(), end)) {
      if (fact.group(1) != null) {
        String key = fact.group(1);
        facts.add(
            entry(
                key.equals("id") ? "stack-id" : key.equals("align") ? "alignment" : key, fact, 2));
      } else if (fact.group(3) != null) {
        facts.add(entry("type", fact.start(), fact.end(), fact.group(3).replace(' ', '-')));
      } else {
        facts.add(entry("location", fact, 4));
      }
    }
    add(index < 0 ? "fixedStack" : "stack", facts);
  }

  private void liveIn(MatchResult found) {
    Yaml.Entry register = entry("reg", found, 1);
    add(
        "liveins",
        found.group(2) == null
            ? List.of(register)
            : List.of(register, entry("virtual-reg", found, 2)));
  }

  private List<MatchResult> all(Pattern pattern, int start, int end) {
    return pattern.matcher(text).region(start, end).results().toList();
  }

  private void add(String list, List<Yaml.Entry> item) {
    lists
        .computeIfAbsent(list, key -> new ArrayList<>())
        .add(new Yaml.Mapping(item.get(0).start(), item.get(item.size() - 1).end(), item));
  }

  private static Yaml.Entry entry(String key, MatchResult found, int group) {
    return entry(key, found.start(group), found.end(group), found.group(group));
  }

  private static Yaml.Entry entry(String key, int start, int end, String value) {
    return new Yaml.Entry(start, key, new Yaml.Scalar(start, end, value));
  }

  Layout<Yaml.Entry> properties() {
    List<Yaml.Entry> all = new ArrayList<>(entries);
    lists.forEach(
        (key, items) -> {
          int start = items.get(0).start();
          int end = items.get(items.size() - 1).end();
          Yaml list = new Yaml.Sequence(start, end, items);
          boolean isNested = key.equals("jumpTable");
          all.add(
              new Yaml.Entry(
                  start,
                  key,
                  isNested
                      ? new Yaml.Mapping(
                          start, end, List.of(new Yaml.Entry(start, "entries", list)))
                      : list));
        });
    Layout.Builder<Yaml.Entry> layout = new Layout.Builder<>(1);
    layout.add(0, new Piece<>(all.isEmpty() ? 0 : all.get(all.size() - 1).end(), all, List.of()));
    return layout.build();
  }
}
