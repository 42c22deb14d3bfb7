package mirls.passes.roles.generic;

import java.util.Optional;
import java.util.function.Function;

/** Fills the places, such as {@code {1}}, in the text of a glossary. */
final class Template {
  private Template() {}

  /** Empty if a place has no value, as in a line that is half typed. */
  static Optional<String> fill(String text, Function<String, Optional<String>> values) {
    StringBuilder filled = new StringBuilder();
    int done = 0;
    for (int open = text.indexOf('{'); open >= 0; open = text.indexOf('{', done)) {
      int close = text.indexOf('}', open);
      Optional<String> value = values.apply(text.substring(open + 1, close));
      if (value.isEmpty()) {
        return value;
      }
      filled.append(text, done, open).append(value.get());
      done = close + 1;
    }
    return Optional.of(done == 0 ? text : filled.append(text, done, text.length()).toString());
  }
}
