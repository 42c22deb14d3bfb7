package mirls.grammar.lit;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import mirls.grammar.text.Word;

/**
 * An option with a value, as {@code -name=value} or {@code --name value}.
 *
 * @param holder the word that ends in the value
 */
public record CommandOption(String name, String value, Word holder) {
  public static List<CommandOption> in(List<Word> command, Predicate<String> isWanted) {
    List<CommandOption> options = new ArrayList<>();
    for (int index = 0; index < command.size(); index++) {
      Word word = command.get(index);
      int equals = word.text().indexOf('=');
      String name = nameOf(word);
      if (name.isEmpty() || !isWanted.test(name)) {
        continue;
      }
      if (equals >= 0) {
        options.add(new CommandOption(name, word.text().substring(equals + 1), word));
      } else if (index + 1 < command.size()) {
        Word next = command.get(index + 1);
        options.add(new CommandOption(name, next.text(), next));
      }
    }
    return options;
  }

  /** Without its dashes; empty if the word is no option. */
  public static String nameOf(Word word) {
    String text = word.text();
    int equals = text.indexOf('=');
    return text.startsWith("-")
        ? text.substring(text.startsWith("--") ? 2 : 1, equals < 0 ? text.length() : equals)
        : "";
  }

  /** The value's parts between commas. */
  public List<Word> items() {
    List<Word> items = new ArrayList<>();
    int start = 0;
    for (String item : value.split(",", -1)) {
      items.add(part(start, start + item.length()));
      start += item.length() + 1;
    }
    return items;
  }

  /** A part of the value. If a substitution puts the word together, it has the holder's span. */
  public Word part(int start, int end) {
    int quotes = holder.span().length() - holder.text().length();
    int origin = holder.end() - quotes / 2 - value.length();
    return quotes == 0 || quotes == 2
        ? new Word(origin + start, origin + end, value.substring(start, end))
        : new Word(holder.start(), holder.end(), value.substring(start, end));
  }
}
