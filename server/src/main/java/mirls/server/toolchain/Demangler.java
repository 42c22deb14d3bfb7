package mirls.server.toolchain;

import java.io.File;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mirls.grammar.text.Workers;

/**
 * Has {@code llvm-cxxfilt} or {@code c++filt} demangle names: all in one start, on standard input.
 */
public final class Demangler {
  private static final Duration TIME_LIMIT = Duration.ofSeconds(10);
  private static final long OUTPUT_LIMIT = 64 << 20;

  /** Both programs cut a line at any other character. Neither reads Microsoft's names. */
  private static final Pattern READABLE = Pattern.compile("_?_[ZR][\\w.$]{1,8000}");

  private static final Pattern OLD_RUST = Pattern.compile("17h\\p{XDigit}{16}E");
  private static final Pattern NUMBERED = Pattern.compile("llvm-cxxfilt-(\\d{1,3})");
  private static final String LLVM = "llvm-cxxfilt";
  private static final String GNU = "c++filt";

  private final List<Path> folders;

  /** Looks in the user's LLVM, and then on a search path. */
  public Demangler(Optional<Toolchain> toolchain, String searchPath) {
    // A relative entry would lead into whatever project is open.
    this.folders =
        Stream.concat(
                toolchain.map(Toolchain::folder).stream(),
                Stream.of(searchPath.split(File.pathSeparator, -1))
                    .filter(it -> new File(it).isAbsolute() && new File(it).isDirectory())
                    .map(Path::of))
            .toList();
  }

  /**
   * Leaves out the names that stay as they are, which is all if there is no program or it fails.
   */
  public Map<String, String> demangle(Collection<String> symbols) {
    List<String> asked = symbols.stream().filter(READABLE.asMatchPredicate()).toList();
    // Mach-O's extra underscore is taken off here, as the programs differ in that.
    List<String> lines =
        asked.stream().map(it -> it.startsWith("__") ? it.substring(1) : it).toList();
    List<String> answers =
        lines.isEmpty() ? List.of() : program(lines).map(it -> run(it, lines)).orElse(List.of());
    Map<String, String> demangled = new HashMap<>();
    for (int index = 0; answers.size() == lines.size() && index < lines.size(); index++) {
      String answer = answers.get(index);
      if (!answer.isBlank() && !answer.equals(lines.get(index))) {
        demangled.put(asked.get(index), answer);
      }
    }
    return demangled;
  }

  private static List<String> run(Path program, List<String> lines) {
    byte[] input = (String.join("\n", lines) + "\n").getBytes(StandardCharsets.UTF_8);
    List<String> command = List.of(program.toString(), "--no-strip-underscore");
    try {
      Launch.Ending ending =
          new Launch("the demangler", command, TIME_LIMIT, OUTPUT_LIMIT).fed(input, Workers.INLINE);
      return ending.status() == 0
          ? new String(ending.out(), StandardCharsets.UTF_8).lines().toList()
          : List.of();
    } catch (ToolFailure failure) {
      return List.of();
    }
  }

  /** Only GNU's undoes the escapes, such as {@code $LT$}, in Rust's older names. */
  private Optional<Path> program(List<String> symbols) {
    Optional<Path> llvm = named(LLVM).or(this::numbered);
    return symbols.stream().anyMatch(it -> it.contains("$") && OLD_RUST.matcher(it).find())
        ? named(GNU).or(() -> llvm)
        : llvm.or(() -> named(GNU));
  }

  private Optional<Path> named(String name) {
    return folders.stream()
        .flatMap(folder -> Stream.of(folder.resolve(name), folder.resolve(name + ".exe")))
        .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
        .findFirst();
  }

  private Optional<Path> numbered() {
    return folders.stream()
        .flatMap(folder -> Stream.ofNullable(folder.toFile().list()).flatMap(Stream::of))
        .map(NUMBERED::matcher)
        .filter(Matcher::matches)
        .max(Comparator.comparingInt(name -> Integer.parseInt(name.group(1))))
        .flatMap(name -> named(name.group()));
  }
}
