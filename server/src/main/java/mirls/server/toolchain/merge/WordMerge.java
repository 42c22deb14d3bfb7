package mirls.server.toolchain.merge;

import java.util.List;
import mirls.server.features.Alignment;
import mirls.server.toolchain.merge.Words.Token;

/**
 * Merges the versions of one statement. Where the user and the pass both differ from the print
 * before, the pass wins.
 *
 * <pre>
 * user:   %7  = ADD %1,%2      before: %7:gpr = ADD %1, %2      after: %7:gpr = ADD %1, 4
 * merged: %7  = ADD %1, 4
 * </pre>
 */
final class WordMerge {
  private WordMerge() {}

  static String of(Words words, Versions<String> texts) {
    Versions<List<Token>> tokens = texts.map(words::of);
    Versions<List<String>> spelt = tokens.map(list -> list.stream().map(Token::text).toList());
    Alignment toUser = Alignment.of(spelt.before(), spelt.user());
    Alignment toAfter = Alignment.of(spelt.before(), spelt.after());
    StringBuilder merged = new StringBuilder();
    Versions<Integer> last = new Versions<>(-1, -1, -1);
    for (int at = 0; at <= spelt.before().size(); at++) {
      boolean isEnd = at == spelt.before().size();
      int user = isEnd ? spelt.user().size() : toUser.partner(at);
      int after = isEnd ? spelt.after().size() : toAfter.partner(at);
      if (user >= 0 && after >= 0) {
        boolean untouched =
            spelt
                .before()
                .subList(last.before() + 1, at)
                .equals(spelt.after().subList(last.after() + 1, after));
        merged.append(
            untouched
                ? between(texts.user(), tokens.user(), last.user(), user)
                : between(texts.after(), tokens.after(), last.after(), after));
        merged.append(isEnd ? "" : spelt.before().get(at));
        last = new Versions<>(user, at, after);
      }
    }
    return merged.toString();
  }

  private static String between(String text, List<Token> tokens, int from, int to) {
    return text.substring(
        from < 0 ? 0 : tokens.get(from).end(),
        to == tokens.size() ? text.length() : tokens.get(to).start());
  }
}
