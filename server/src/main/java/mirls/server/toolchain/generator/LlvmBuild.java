package mirls.server.toolchain.generator;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mirls.grammar.text.Wording;
import mirls.server.toolchain.ToolFailure;

/** What {@code llvm-config} says of a build tree or an installed LLVM. */
final class LlvmBuild {
  /** Paths may have blanks, and only newer releases quote them. */
  private static final Pattern BETWEEN_FLAGS = Pattern.compile("\\s+(?=\"?[-/])");

  /** LLVM names these, and the generator needs none, so their packages need not be installed. */
  private static final Pattern NEEDLESS = Pattern.compile("(-l|.*/lib)(xml2|z3)\\b.*");

  private static final String TARGET_TD = "llvm/Target/Target.td";

  private final Path config;
  private final Workshop workshop;
  private final String release;
  private final List<String> compileFlags;

  LlvmBuild(Path config, Workshop workshop) {
    this.config = config;
    this.workshop = workshop;
    release = ask("--version");
    if (!release.matches("\\d{1,4}\\.[!-~]+")) {
      throw new ToolFailure(
          config + " is no llvm-config: it gives the version " + Wording.quote(release));
    }
    compileFlags = flags("--cxxflags");
  }

  /** Such as {@code 19.1.7}. */
  String release() {
    return release;
  }

  List<String> compileFlags() {
    return compileFlags;
  }

  /** A build tree has two folders of headers, and this file is in that of the sources. */
  Path targetDescription() {
    return includeFlags().stream()
        .map(flag -> Path.of(flag.substring("-I".length()), TARGET_TD))
        .filter(Files::isRegularFile)
        .findFirst()
        .orElseThrow(
            () ->
                new ToolFailure(
                    this
                        + " has no headers: install its development package, or name a build tree"));
  }

  List<String> includeFlags() {
    return compileFlags.stream().filter(flag -> flag.startsWith("-I")).toList();
  }

  Path programs() {
    return Path.of(unquoted(ask("--bindir")));
  }

  Path objectRoot() {
    return Path.of(unquoted(ask("--obj-root")));
  }

  /** The targets that generate code, such as {@code X86}. */
  List<String> libraries() {
    List<String> components = List.of(ask("--components").split("\\s+"));
    return Stream.of(ask("--targets-built").split("\\s+"))
        .filter(name -> name.matches("\\w+") && components.contains(componentOf(name)))
        .distinct()
        .toList();
  }

  /**
   * Asks for no more than the code generators, as a build tree may have only what llc needs.
   *
   * @param mode {@code --link-static} or {@code --link-shared}
   * @param components what a part needs besides
   */
  List<String> linkFlags(String mode, List<String> libraries, List<String> components) {
    List<String> question = new ArrayList<>(List.of(mode, "--ldflags", "--libs", "--system-libs"));
    libraries.forEach(library -> question.add(componentOf(library)));
    question.addAll(components);
    List<String> flags = new ArrayList<>(flags(question.toArray(String[]::new)));
    flags.removeIf(NEEDLESS.asMatchPredicate());
    flags.addAll(List.of("-Xlinker", "-rpath", "-Xlinker", unquoted(ask("--libdir"))));
    return flags;
  }

  private static String componentOf(String library) {
    return library.toLowerCase(Locale.ROOT) + "codegen";
  }

  private List<String> flags(String... question) {
    return BETWEEN_FLAGS
        .splitAsStream(ask(question))
        .flatMap(flag -> flag.contains("/") ? Stream.of(flag) : Stream.of(flag.split("\\s+")))
        .filter(flag -> !flag.isEmpty())
        .map(LlvmBuild::unquoted)
        .toList();
  }

  private static String unquoted(String word) {
    return word.replace("\"", "");
  }

  private String ask(String... question) {
    return workshop.ask(
        config.getFileName().toString(),
        Stream.concat(Stream.of(config.toString()), Stream.of(question)).toList());
  }

  @Override
  public String toString() {
    return "LLVM " + release;
  }
}
