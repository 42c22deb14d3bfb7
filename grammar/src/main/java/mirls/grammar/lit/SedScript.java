package mirls.grammar.lit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mirls.grammar.text.Edit;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import mirls.grammar.text.Word;

/**
 * A call of {@code sed} that only replaces plain text, as in {@code sed 's/iXLen/i64/g'}. No
 * repetition is taken, so a match takes no longer than its pattern is.
 */
public record SedScript(List<Replacement> replacements) {
  private static final Pattern ATOM =
      Pattern.compile("\\\\[b<>]|\\\\[^\\w(){}|+?`']|\\[\\^?[\\w .,;#%@-]++]|[^\\\\*\\[]");
  private static final Pattern PLAIN_TEXT = Pattern.compile("(?:[^\\\\&]|\\\\\\W)*+");
  private static final String EXTENDED_OPERATORS = "+?(){}|";

  /**
   * One {@code s} command.
   *
   * @param regex in Java's syntax
   */
  public record Replacement(String regex, String text, boolean isGlobal) {
    /** RUN lines are left as they are, so that they still say what reads the result. */
    public List<Edit> edits(SourceText source, Span range) {
      List<Edit> edits = new ArrayList<>();
      Matcher match = Pattern.compile(regex).matcher(source.content());
      for (int line = source.lineOf(range.start()); line <= source.lineOf(range.end()); line++) {
        Span span = source.line(line);
        boolean isFound =
            span.start() < range.end() && match.region(span.start(), span.end()).find();
        if (isFound
            && !source.slice(span).contains("RUN:")
            && !source.slice(span).contains("DEFINE:")) {
          do {
            edits.add(new Edit(new Span(match.start(), match.end()), text, ""));
          } while (isGlobal && match.find());
        }
      }
      return edits;
    }
  }

  /** Empty if it does anything else. The words start after the tool. */
  public static Optional<SedScript> of(List<Word> arguments) {
    List<String> words = arguments.stream().map(Word::text).toList();
    List<String> scripts =
        new ArrayList<>(
            CommandOption.in(arguments, name -> name.equals("e") || name.equals("expression"))
                .stream()
                .map(CommandOption::value)
                .toList());
    if (scripts.isEmpty()) {
      words.stream()
          .filter(it -> !it.matches("[-<>].*|%[st].*"))
          .findFirst()
          .ifPresent(scripts::add);
    }
    boolean isExtended = words.contains("-E") || words.contains("-r");
    List<Replacement> all = new ArrayList<>();
    boolean isPlain =
        words.stream().allMatch(it -> !it.startsWith("-") || it.matches("-[eEri]?|--expression.*"))
            && scripts.stream().allMatch(script -> read(script, isExtended, all));
    return isPlain && !all.isEmpty()
        ? Optional.of(new SedScript(List.copyOf(all)))
        : Optional.empty();
  }

  private static boolean read(String written, boolean isExtended, List<Replacement> all) {
    // What else has a percent sign before a letter may be one of lit's substitutions.
    if (written.replace("%%", "").matches(".*%(\\{|[stTSp]\\b|/).*")) {
      return false;
    }
    for (String rest = written.replace("%%", "%").strip(); !rest.isEmpty(); ) {
      if (rest.length() < 4
          || rest.charAt(0) != 's'
          || !rest.substring(1, 2).matches("[\\p{Punct}&&[^\\\\]]")) {
        return false;
      }
      String part = "((?:[^\\\\\\%1$c]|\\\\.)*+)\\%1$c".formatted(rest.charAt(1));
      Matcher command = Pattern.compile("s." + part + part + "(g?)\\s*+(?:;\\s*+|$)").matcher(rest);
      if (!command.lookingAt() || !PLAIN_TEXT.matcher(command.group(2)).matches()) {
        return false;
      }
      Optional<String> regex = inJava(command.group(1), isExtended);
      if (regex.isEmpty()) {
        return false;
      }
      String text = command.group(2).replaceAll("\\\\(.)", "$1");
      all.add(new Replacement(regex.get(), text, !command.group(3).isEmpty()));
      rest = rest.substring(command.end());
    }
    return true;
  }

  private static Optional<String> inJava(String pattern, boolean isExtended) {
    StringBuilder regex = new StringBuilder();
    Matcher next = ATOM.matcher(pattern);
    for (int at = 0; at < pattern.length(); at = next.end()) {
      if (!next.region(at, pattern.length()).lookingAt()
          || (isExtended && EXTENDED_OPERATORS.contains(next.group()))
          || (next.group().startsWith("[") && PosixRegex.fault(next.group()).isPresent())) {
        return Optional.empty();
      }
      String atom = next.group();
      boolean isAnchor =
          (atom.equals("^") && at == 0) || (atom.equals("$") && next.end() == pattern.length());
      regex.append(
          switch (atom) {
            case "\\<" -> "\\b(?=\\w)";
            case "\\>" -> "\\b(?<=\\w)";
            case "\\b", "." -> atom;
            default ->
                isAnchor || atom.startsWith("[")
                    ? atom
                    : Pattern.quote(atom.replaceFirst("^\\\\", ""));
          });
    }
    return Optional.of(regex.toString()).filter(it -> !it.isEmpty());
  }
}
