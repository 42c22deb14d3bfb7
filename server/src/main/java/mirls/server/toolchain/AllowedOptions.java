package mirls.server.toolchain;

import java.util.regex.Pattern;
import mirls.grammar.syntax.WordLists;

/** Which of a RUN line's options reach a tool. None of them names a file, or loads code. */
final class AllowedOptions {
  private static final WordLists LISTS = new WordLists(AllowedOptions.class, "allowed-options.txt");
  private static final Pattern VALUE = Pattern.compile("[-+\\w.,:;=<>()]+");

  /** Passes that write files of their own, start a viewer, or are told a file to read. */
  private static final Pattern REACHES_OUT =
      Pattern.compile("(?<![a-z])(dot|view)(?![a-z])|gcov|(file(name)?|path|dir)=");

  private AllowedOptions() {}

  /** Whether the next word is its value, when it has no {@code =}. */
  static boolean takesValue(String name) {
    return choosesPasses(name)
        || LISTS.get("valued").contains(name)
        || name.equals("o")
        || name.equals("x");
  }

  static boolean choosesPasses(String name) {
    return LISTS.get("passes").contains(name);
  }

  /** Options that mirls sets itself, and that nobody misses. */
  static boolean isReplaced(String name) {
    return LISTS.get("replaced").contains(name);
  }

  /** Whether a word only names the target, or has the result verified. */
  static boolean isTargetOrCheck(String option) {
    return LISTS.get("neutral").contains(option.substring(1).split("=", 2)[0]);
  }

  static boolean allows(String name, String value) {
    if (choosesPasses(name)) {
      return isPipeline(value);
    }
    return LISTS.get("valued").contains(name)
        ? VALUE.matcher(value).matches()
        : LISTS.get("switches").contains(name) && value.matches("|true|false|\\d+");
  }

  static boolean isPipeline(String passes) {
    return VALUE.matcher(passes).matches() && !REACHES_OUT.matcher(passes).find();
  }
}
