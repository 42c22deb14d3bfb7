package mirls.server.features.checks;

import java.util.Set;
import java.util.regex.Pattern;

/**
 * A word in a pattern that has a name in it, and whether it means the symbol of that name.
 *
 * @param before the pattern up to the word
 * @param head the word up to the name
 * @param tail the word after the name
 * @param after the pattern after the word
 */
record Sighting(String before, String head, String name, String tail, String after) {
  enum Verdict {
    THE_SYMBOL,
    PERHAPS,
    ANOTHER
  }

  private static final Pattern CALL =
      Pattern.compile(
          "(?:^|[\\s}])(?:call\\w*|bl[x]?|b|jmp|jal|tail|\\.\\w+|[fF]unction:?|callee:)\\s+'?$");
  private static final Pattern RELOCATION = Pattern.compile("@[A-Za-z]|\\(%[er]ip\\)");
  private static final Pattern IN_RELOCATION = Pattern.compile("(?:%\\w+\\(|:\\w+:)$");

  /** What assemblers and passes put around a global's name. */
  private static final Pattern DECORATION =
      Pattern.compile("(?:_|\\$|\\.|\\.?L_?|__imp_)?\\|(?:[.$].*|_param_\\d+|\\.?)");

  private static final Pattern OF_IR = Pattern.compile("(?:ir|ir-block|(?:bb|stack)\\.\\d+)\\.");

  String word() {
    return head + name + tail;
  }

  /**
   * For a function or a global variable.
   *
   * @param isHeading whether the directive is the one that names the function
   * @param code the words of the file's code, with their sigils
   */
  Verdict asGlobal(boolean isHeading, Set<String> code) {
    boolean isBare = head.isEmpty() && tail.isEmpty();
    if (before.endsWith("%")
        || before.endsWith("!")
        || (!isBare && (code.contains("@" + word()) || code.contains(word())))) {
      return Verdict.ANOTHER;
    } else if (!DECORATION.matcher(head + "|" + tail).matches()) {
      return isSetOff() ? Verdict.PERHAPS : Verdict.ANOTHER;
    }
    // Debug information has a name of its own for the function, which stays.
    boolean mayBeString = code.contains('"' + word() + '"');
    if (before.endsWith("\"") && after.startsWith("\"") && mayBeString) {
      return Verdict.ANOTHER;
    }
    boolean isCertain =
        isHeading
            || (before.endsWith("<") && after.startsWith(">"))
            || (hasGlobalSigil() && head.isEmpty())
            || (before.isEmpty() && after.startsWith(":") && !code.contains("%" + word()))
            || (isLikeNoKeyword() && !mayBeString && (!before.isEmpty() || !after.startsWith(" ")))
            || CALL.matcher(before).find()
            || IN_RELOCATION.matcher(before).find()
            || RELOCATION.matcher(after).lookingAt();
    return isCertain ? Verdict.THE_SYMBOL : Verdict.PERHAPS;
  }

  /** For a value or a block of IR. */
  Verdict asLocal(Set<String> code) {
    boolean followsNumber = head.equals(".") && (before.endsWith("}}") || before.endsWith("]]"));
    if (!tail.isEmpty()) {
      boolean mayBeDerived =
          (head.isEmpty() && before.endsWith("%")) || OF_IR.matcher(head).matches();
      return mayBeDerived && tail.matches("[._\\d].*") && !code.contains("%" + name + tail)
          ? Verdict.PERHAPS
          : Verdict.ANOTHER;
    } else if (!head.isEmpty()) {
      return followsNumber || OF_IR.matcher(head).matches() ? Verdict.THE_SYMBOL : Verdict.ANOTHER;
    }
    boolean isLabel = before.isEmpty() && after.startsWith(":");
    if (isLabel && code.contains("@" + name)) {
      return Verdict.PERHAPS;
    } else if (before.endsWith("%") || isLabel || before.matches(".*, name:\\s*")) {
      return Verdict.THE_SYMBOL;
    }
    boolean isKeyword = before.isEmpty() || before.endsWith("= ") || code.contains(name);
    return isKeyword || before.matches(".*[@!\"]") ? Verdict.ANOTHER : Verdict.PERHAPS;
  }

  /** For what is never printed without its sigil. A register may have a subregister after it. */
  Verdict withSigil(String sigil, boolean isRegister) {
    return (before + head).endsWith(sigil)
            && head.length() <= 1
            && (tail.isEmpty() || (isRegister && tail.startsWith(".")))
        ? Verdict.THE_SYMBOL
        : Verdict.ANOTHER;
  }

  /** LLVM spells a struct into an intrinsic's name: {@code llvm.ssa.copy.s_pairs}. */
  boolean isInOverload() {
    return head.startsWith("llvm.") && head.endsWith("s_");
  }

  /** The {@code @} of {@code g@plt} is none. */
  private boolean hasGlobalSigil() {
    return before.matches("(?s)(?:.*[^\\w)])?[@&]");
  }

  /** A short name turns up in many words by chance, but hardly in a global that a pass made. */
  private boolean isSetOff() {
    return (name.length() > 3 || hasGlobalSigil())
        && head.matches("|.*[\\W_\\d]")
        && tail.matches("|[\\W_\\d].*");
  }

  /** Mnemonics have underscores too, but they come first. */
  private boolean isLikeNoKeyword() {
    return name.length() > 4
        && name.matches(".*[a-z].*")
        && name.matches(".*[_A-Z].*")
        && !before.endsWith("= ");
  }
}
