package mirls.grammar.lit;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import mirls.grammar.text.Word;

/**
 * One {@code RUN:} line with its continuations, split into words. Nothing in it is ever executed.
 *
 * @param words without their quotes; one that comes from a {@code DEFINE:} has its span there
 */
public record RunLine(Span span, List<Word> words) {
  private static final Set<String> SEPARATORS = Set.of("|", "||", "&&", ";");

  /** The RUN lines of a file, wherever they are. */
  public static List<RunLine> all(SourceText source) {
    return Script.of(source).runLines();
  }

  /** A command line that stands in a log. */
  public static RunLine of(SourceText source, Span line) {
    return new RunLine(line, ShellWords.of(Traced.of(source.content(), line)));
  }

  /** One in quotes is an argument. */
  public static boolean isSeparator(Word word) {
    return SEPARATORS.contains(word.text()) && word.span().length() == word.text().length();
  }

  /** The commands of its pipelines, each as its words. */
  public List<List<Word>> commands() {
    List<List<Word>> commands = new ArrayList<>();
    int start = 0;
    for (int i = 0; i <= words.size(); i++) {
      if (i == words.size() || isSeparator(words.get(i))) {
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
