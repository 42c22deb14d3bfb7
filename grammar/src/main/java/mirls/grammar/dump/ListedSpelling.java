package mirls.grammar.dump;

import java.util.List;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Respells what only a listing has as MIR of the same length, so that the grammar of MIR reads it
 * and every offset holds.
 *
 * <pre>
 * listed: INLINEASM &"nop" [sideeffect] [attdialect], $0:[reguse:GR32], $eax
 * read:   INLINEASM &"nop", sideeffect   attdialect ,     reguse:GR32 , $eax
 * </pre>
 */
final class ListedSpelling {
  /** Stands for a {@code <regmask ...>}, whose text the reader puts back. */
  static final String MASK = "regmask_";

  private record Rule(String sign, Pattern pattern, Function<MatchResult, String> spell) {
    Rule(String sign, String pattern, Function<MatchResult, String> spell) {
      this(sign, Pattern.compile(pattern), spell);
    }
  }

  private static final List<Rule> RULES =
      List.of(
          new Rule("<regmask", "<regmask[^<>]*>", it -> padded(MASK, '_', it)),
          // A bundle opens behind the place in the source, which reads as a comment.
          new Rule(" {", "; [^\";]* \\{$", it -> padded("{", ' ', it)),
          // Variables, labels and nodes without a number.
          new Rule(" !\"", " !\"[^\"]*\"", it -> padded(" !", '0', it)),
          new Rule("DBG_LABEL \"", "DBG_LABEL \"[^\"]*\"", it -> padded("DBG_LABEL !", '0', it)),
          new Rule("<0x", "<0x\\p{XDigit}+>", it -> padded("!", '0', it)),
          new Rule(
              "<unknown", "target-flags\\([^()<]*<unknown[^()]*\\)", it -> padded("", ' ', it)),
          new Rule(".<badref>", "\\.<badref>", it -> padded(".", '_', it)),
          new Rule("<ir-block badref>", "<ir-block badref>", it -> padded("%ir-block.", '_', it)),
          new Rule("CFI_INSTRUCTION", "<mcsymbol [^<>]*>", it -> padded("", ' ', it)),
          // Names are listed without quotes, whatever they hold.
          new Rule("<mcsymbol ", "(<mcsymbol )([^<>\"]*)(?=>)", ListedSpelling::plainName),
          new Rule("bb.", "^(bb\\.\\d+\\.)(.*?)(?= \\(|:$)", ListedSpelling::plainName),
          new Rule("%stack.", "(%stack\\.\\d+\\.)([^ ,)]+)", ListedSpelling::plainName),
          new Rule(
              "INLINEASM",
              "(INLINEASM(?:_BR)? &(?:\"[^\"]*\"|[^ ,]+))( \\[.*)",
              ListedSpelling::assembly));

  private static final Pattern ASSEMBLY_WORDS = Pattern.compile("(\\$\\d+:)?\\[([\\w :$-]+)]");

  private ListedSpelling() {}

  static String asMir(String line) {
    String spelt = line;
    for (Rule rule : RULES) {
      int at = spelt.indexOf(rule.sign);
      // A label starts its line, and each branch would pay for the search.
      if (rule.sign.equals("bb.") ? at == 0 : at >= 0) {
        spelt = replace(rule.pattern, spelt, rule.spell);
      }
    }
    return spelt;
  }

  private static String replace(Pattern pattern, String text, Function<MatchResult, String> spell) {
    return pattern.matcher(text).replaceAll(it -> Matcher.quoteReplacement(spell.apply(it)));
  }

  private static String assembly(MatchResult found) {
    String operands =
        replace(
            ASSEMBLY_WORDS,
            found.group(2),
            it -> " ".repeat(it.start(2) - it.start()) + it.group(2) + " ");
    return found.group(1) + "," + operands.substring(1);
  }

  private static String padded(String start, char filler, MatchResult found) {
    return start + String.valueOf(filler).repeat(found.group().length() - start.length());
  }

  private static String plainName(MatchResult found) {
    String name = found.group(2);
    StringBuilder plain = new StringBuilder(name);
    for (int at = 0; at < name.length(); at++) {
      char c = name.charAt(at);
      if (c > 'z' || !(Character.isLetterOrDigit(c) || "-$.".indexOf(c) >= 0)) {
        plain.setCharAt(at, '_');
      }
    }
    return found.group(1) + plain;
  }
}
