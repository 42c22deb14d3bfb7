package mirls.grammar.lit;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mirls.grammar.text.Span;
import mirls.grammar.text.Word;

/**
 * The prefixes that a test's FileCheck commands look for.
 *
 * @param named where each is first named; FileCheck's own word for the default, {@code CHECK}
 * @param complete false if one is made by a substitution, so that any prefix may be in use
 */
public record CheckPrefixes(Map<String, Span> named, boolean complete) {
  public static final List<String> SUFFIXES =
      List.of("-NEXT", "-SAME", "-NOT", "-DAG", "-LABEL", "-EMPTY");

  private static final Pattern OPTION = Pattern.compile("--?check-prefix(?:es)?(?:=(.*))?");
  private static final Pattern SUFFIX =
      Pattern.compile("(?:" + String.join("|", SUFFIXES) + "|-COUNT-\\d+)$");

  public static CheckPrefixes of(List<RunLine> runLines) {
    Map<String, Span> named = new LinkedHashMap<>();
    for (RunLine line : runLines) {
      for (List<Word> command : line.commands()) {
        command.stream()
            .filter(word -> word.text().endsWith("FileCheck"))
            .findFirst()
            .ifPresent(tool -> collect(command, tool, named));
      }
    }
    return new CheckPrefixes(
        named, named.keySet().stream().allMatch(prefix -> prefix.matches("[\\w-]+")));
  }

  /** A directive's word without its suffix, if it has one that FileCheck knows. */
  public static String prefixOf(String word) {
    return word.indexOf('-') < 0 ? word : SUFFIX.matcher(word).replaceFirst("");
  }

  public boolean reads(Directive directive) {
    String word = directive.word().text();
    return directive.hasColon() && (named.containsKey(word) || named.containsKey(prefixOf(word)));
  }

  private static void collect(List<Word> command, Word tool, Map<String, Span> named) {
    boolean namesOne = false;
    for (int index = 0; index < command.size(); index++) {
      Matcher option = OPTION.matcher(command.get(index).text());
      if (option.matches() && (option.group(1) != null || index + 1 < command.size())) {
        Word holder = command.get(option.group(1) == null ? index + 1 : index);
        Stream.of((option.group(1) == null ? holder.text() : option.group(1)).split(",", -1))
            .forEach(prefix -> named.putIfAbsent(prefix, holder.span()));
        namesOne = true;
      }
    }
    if (!namesOne) {
      named.putIfAbsent("CHECK", tool.span());
    }
  }
}
