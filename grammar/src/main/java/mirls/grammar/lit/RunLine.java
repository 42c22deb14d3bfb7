package mirls.grammar.lit;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import mirls.grammar.text.Word;

/**
 * One {@code RUN:} line with its continuations, split at blanks. Nothing in it is ever executed.
 *
 * @param words without their quotes; spans count from the start of the file
 */
public record RunLine(Span span, List<Word> words) {
  private static final String KEYWORD = "RUN:";
  private static final Pattern WORD =
      Pattern.compile("(?:[^\\s\"'|]++|\"[^\"]*+\"|'[^']*+')++|\\|\\|?");
  private static final Set<String> SEPARATORS = Set.of("|", "||", "&&", ";");

  /** The RUN lines of a file, wherever they are. */
  public static List<RunLine> all(SourceText source) {
    String text = source.content();
    List<RunLine> lines = new ArrayList<>();
    List<Word> words = new ArrayList<>();
    int start = -1;
    for (int at = source.find(KEYWORD, 0); at >= 0; ) {
      int end = source.lineEnd(source.lineOf(at));
      start = start < 0 ? at : start;
      boolean continues = text.substring(at, end).stripTrailing().endsWith("\\");
      words.addAll(
          words(text, at + KEYWORD.length(), continues ? text.lastIndexOf('\\', end) : end));
      at = source.find(KEYWORD, end);
      if (!continues || at < 0) {
        lines.add(new RunLine(new Span(start, end), List.copyOf(words)));
        words.clear();
        start = -1;
      }
    }
    return List.copyOf(lines);
  }

  /** A command line that stands in a log. */
  public static RunLine of(SourceText source, Span line) {
    return new RunLine(line, words(source.content(), line.start(), line.end()));
  }

  private static List<Word> words(String text, int start, int end) {
    return WORD.matcher(text)
        .region(start, end)
        .results()
        .map(word -> new Word(word.start(), word.end(), word.group().replaceAll("[\"']", "")))
        .toList();
  }

  /** The commands of the pipeline, each as its words. */
  public List<List<Word>> commands() {
    List<List<Word>> commands = new ArrayList<>();
    int start = 0;
    for (int i = 0; i <= words.size(); i++) {
      if (i == words.size() || SEPARATORS.contains(words.get(i).text())) {
        if (i > start) {
          commands.add(words.subList(start, i));
        }
        start = i + 1;
      }
    }
    return commands;
  }

  public boolean mentions(String word) {
    return words.stream().anyMatch(it -> it.text().equals(word));
  }
}
