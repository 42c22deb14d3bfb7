package mirls.server.toolchain.generator;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import mirls.server.toolchain.ToolFailure;

/** Finds the programs that building needs. */
record Programs(Map<String, String> environment) {
  private static final String CACHED_COMPILER = "CMAKE_CXX_COMPILER:";

  /** As a shell does: by its path, or by its name on the PATH. */
  Optional<Path> find(String name) {
    Stream<Path> places =
        name.contains(File.separator)
            ? Stream.of(Path.of(name))
            : searchPath().map(folder -> folder.resolve(name));
    return places.filter(Programs::isProgram).findFirst().map(Path::toAbsolutePath);
  }

  /** The words that start a C++ compiler. That of a build tree surely fits its libraries. */
  List<String> compiler(LlvmBuild llvm) {
    String chosen = environment.getOrDefault("CXX", "").strip();
    if (!chosen.isEmpty()) {
      return chosenCompiler(chosen);
    }
    return Stream.of(
            cachedCompiler(llvm.objectRoot()),
            Stream.of("c++", "clang++", "g++"),
            searchPath().flatMap(Programs::numberedCompilers),
            Stream.of(llvm.programs().resolve("clang++").toString()))
        .flatMap(names -> names)
        .flatMap(name -> find(name).stream())
        .findFirst()
        .map(path -> List.of(path.toString()))
        .orElseThrow(
            () -> new ToolFailure("there is no C++ compiler: install one, or name it in CXX"));
  }

  /** It may have several words, as in {@code ccache g++}. */
  private List<String> chosenCompiler(String chosen) {
    List<String> words =
        new ArrayList<>(find(chosen).isPresent() ? List.of(chosen) : List.of(chosen.split("\\s+")));
    Path program =
        find(words.get(0))
            .orElseThrow(() -> new ToolFailure("CXX names " + chosen + ", which is no program"));
    words.set(0, program.toString());
    return words;
  }

  private static Stream<String> cachedCompiler(Path buildTree) {
    try {
      return Files.readAllLines(buildTree.resolve("CMakeCache.txt")).stream()
          .filter(line -> line.startsWith(CACHED_COMPILER))
          .map(line -> line.substring(line.indexOf('=') + 1));
    } catch (IOException noBuildTree) {
      return Stream.empty();
    }
  }

  private static Stream<String> numberedCompilers(Path folder) {
    return Stream.ofNullable(folder.toFile().list())
        .flatMap(Stream::of)
        .filter(name -> name.matches("(clang|g)\\+\\+-\\d{1,3}"))
        .sorted(
            Comparator.comparing((String name) -> Integer.valueOf(name.replaceAll("\\D", "")))
                .reversed());
  }

  private Stream<Path> searchPath() {
    return Stream.of(environment.getOrDefault("PATH", "").split(File.pathSeparator))
        .filter(folder -> !folder.isEmpty())
        .map(Path::of);
  }

  private static boolean isProgram(Path file) {
    return Files.isRegularFile(file) && Files.isExecutable(file);
  }
}
