package mirls.server.toolchain.lit;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mirls.server.toolchain.ToolFailure;

/** Finds lit, Python and the tools of a test, starting from the bin folder of the user's LLVM. */
record Installation(Path tools) {
  private static final Pattern OWN_PYTHON = Pattern.compile("^#! *(/\\S*/python[\\d.]*)\\s");
  private static final int LONGEST_SHEBANG = 512;

  void requireLlvm() {
    if (Stream.of("llc", "opt", "llvm-as").noneMatch(this::has)) {
      throw ToolFailure.ofSetup(
          "there is no llc or opt in " + tools + ": name the bin folder of an LLVM build");
    }
  }

  boolean has(String tool) {
    return in(tools, tool).isPresent();
  }

  /** The one that a build makes, which knows the suites of its checkout. */
  Optional<Path> buildsLit() {
    return in(tools, "llvm-lit");
  }

  /** Up to LLVM 19, Debian keeps it in {@code build/utils}. */
  Path anyLit(Optional<Path> checkout) {
    return in(tools, "lit")
        .or(this::buildsLit)
        .or(() -> in(tools.resolveSibling("build/utils/lit"), "lit"))
        .or(() -> checkout.flatMap(root -> in(root.resolve("llvm/utils/lit"), "lit")))
        .or(() -> onPath("lit"))
        .orElseThrow(
            () ->
                ToolFailure.ofSetup(
                    "there is no llvm-lit or lit in "
                        + tools
                        + " or on the PATH: install LLVM's test tools, such as llvm-22-tools"));
  }

  /** The one that a script names, or else any. */
  static Path pythonFor(Path script) throws IOException {
    try (InputStream in = Files.newInputStream(script)) {
      return OWN_PYTHON
          .matcher(new String(in.readNBytes(LONGEST_SHEBANG), StandardCharsets.UTF_8))
          .results()
          .findFirst()
          .flatMap(named -> pathOf(named.group(1)))
          .filter(Files::isExecutable)
          .or(() -> onPath("python3"))
          .or(() -> onPath("python"))
          .orElseThrow(() -> ToolFailure.ofSetup("there is no python3 on the PATH, for " + script));
    }
  }

  /** A relative entry would depend on the folder in which mirls was started. */
  static Optional<Path> onPath(String program) {
    return Stream.of(Objects.toString(System.getenv("PATH"), "").split(File.pathSeparator))
        .flatMap(folder -> pathOf(folder).stream())
        .filter(Path::isAbsolute)
        .flatMap(folder -> in(folder, program).stream())
        .findFirst();
  }

  private static Optional<Path> in(Path folder, String program) {
    return Stream.of("", ".exe", ".py")
        .map(extension -> folder.resolve(program + extension))
        .filter(Files::isRegularFile)
        .findFirst();
  }

  private static Optional<Path> pathOf(String name) {
    try {
      return Optional.of(Path.of(name));
    } catch (InvalidPathException malformed) {
      return Optional.empty();
    }
  }
}
