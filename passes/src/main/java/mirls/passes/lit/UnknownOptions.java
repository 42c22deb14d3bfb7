package mirls.passes.lit;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import mirls.grammar.lit.RunLine;
import mirls.grammar.text.Code;
import mirls.grammar.text.Limits;
import mirls.grammar.text.Span;
import mirls.grammar.text.Word;
import mirls.grammar.text.Wording;

/**
 * Marks a pass, CPU or feature that the tables lack. LLVM only warns of the last two, so the test
 * passes on another target than was meant.
 *
 * <pre>
 * before: RUN: llc -mtriple=x86_64 -mcpu=skylak
 * after:  RUN: llc -mtriple=x86_64 -mcpu=skylake
 * </pre>
 */
final class UnknownOptions {
  /** Besides these words: nothing, which run of a pass is meant, and what lit substitutes. */
  private static final Pattern ALWAYS_TAKEN =
      Pattern.compile("help|cpuhelp|native|none|\\d*|.*[%$].*");

  private UnknownOptions() {}

  static List<Slip> in(KnownNames names) {
    Map<Span, Slip> found = new LinkedHashMap<>();
    for (RunLine line : names.areTheFiles() ? names.file().runLines() : List.<RunLine>of()) {
      for (List<Word> command : line.commands()) {
        if (!command.get(0).text().equals("not")) {
          OptionValues.in(command, names).forEach(it -> check(it, command, names, found));
        }
      }
    }
    return List.copyOf(found.values());
  }

  private static void check(
      OptionValues values, List<Word> command, KnownNames names, Map<Span, Slip> found) {
    for (Word name : values.names()) {
      if (found.size() < Limits.DIAGNOSTICS
          && !values.known().contains(name.text())
          && !ALWAYS_TAKEN.matcher(name.text()).matches()
          && !isMeant(command, names)) {
        String message =
            "%s has no %s called %s"
                .formatted(names.tables(), values.noun(), Wording.quote(name.text()));
        // A name that a substitution puts together has no place of its own to mend.
        boolean isWritten = names.file().source().slice(name.span()).equals(name.text());
        found.computeIfAbsent(
            name.span(),
            span ->
                Slip.of(
                    span,
                    Code.LIT_UNKNOWN_OPTION,
                    message,
                    isWritten ? Slip.nearest(name.text(), values.known()) : List.of()));
      }
    }
  }

  /** A plug-in may bring the name, or the test may be about LLVM's warning. */
  private static boolean isMeant(List<Word> command, KnownNames names) {
    return command.stream().anyMatch(it -> it.text().matches("--?load.*|%\\w*load.*"))
        || names.file().source().find("not a recognized", 0) >= 0;
  }
}
