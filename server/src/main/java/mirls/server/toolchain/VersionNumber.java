package mirls.server.toolchain;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mirls.grammar.text.Workers;

/** Reads a version of LLVM as its tools print it: {@code 19}, {@code 19.1.7}, {@code 23.0.0git}. */
public final class VersionNumber {
  public static final String EXPECTED = "a version of LLVM such as 19, 19.1.7 or 23.0.0git";

  /** Forks add suffixes of their own, as in {@code 19.1.7-rust-1.86.0-stable}. */
  private static final Pattern FORM =
      Pattern.compile("([1-9]\\d?)(?:git|(?:\\.\\d{1,4}){1,3}(?:[-+~_A-Za-z][-+~.\\w]*)?)?");

  private static final Pattern PRINTED = Pattern.compile("LLVM version ([1-9]\\d?)\\b");

  private VersionNumber() {}

  /** Asks the first tool that the folder has. A verification tells of one that does not work. */
  public static Optional<Integer> of(Toolchain toolchain) {
    for (Tool tool : List.of(Tool.LLVM_AS, Tool.LLC, Tool.OPT)) {
      try {
        String printed = toolchain.run(tool, List.of("--version"), "", Workers.INLINE).out();
        return PRINTED.matcher(printed).results().findFirst().flatMap(it -> major(it.group(1)));
      } catch (ToolFailure failure) {
        if (failure.concernsTheFile()) {
          break;
        }
      }
    }
    return Optional.empty();
  }

  public static Optional<Integer> major(String version) {
    Matcher parts = FORM.matcher(version.strip());
    return parts.matches() ? Optional.of(Integer.parseInt(parts.group(1))) : Optional.empty();
  }
}
