package mirls.grammar.lit;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import mirls.grammar.text.Span;

/**
 * The prefixes that a test's FileCheck commands look for.
 *
 * @param named where each is first named; FileCheck's own word for the default, {@code CHECK}
 * @param complete false if one is made by a substitution, so that any prefix may be in use
 */
public record CheckPrefixes(Map<String, Span> named, boolean complete) {
  public static final List<String> SUFFIXES =
      CheckLine.Kind.named().stream()
          .map(CheckLine.Kind::suffix)
          .filter(it -> !it.isEmpty())
          .toList();

  private static final Pattern SUFFIX =
      Pattern.compile("(?:" + String.join("|", SUFFIXES) + "|-COUNT-\\d+)$");

  public static CheckPrefixes of(List<RunLine> runLines) {
    Map<String, Span> named = new LinkedHashMap<>();
    List<FileCheckCall> calls = FileCheckCall.all(runLines);
    for (FileCheckCall call : calls) {
      call.prefixes().forEach(prefix -> named.putIfAbsent(prefix.text(), prefix.span()));
    }
    return new CheckPrefixes(
        named, named.keySet().stream().allMatch(FileCheckCall.PREFIX.asMatchPredicate()));
  }

  /** A directive's word without its suffix, if it has one that FileCheck knows. */
  public static String prefixOf(String word) {
    return word.indexOf('-') < 0 ? word : SUFFIX.matcher(word).replaceFirst("");
  }

  public boolean reads(Directive directive) {
    String word = directive.word().text();
    return directive.hasColon() && (named.containsKey(word) || named.containsKey(prefixOf(word)));
  }
}
