package mirls.server.setup;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A checkout of llvm-project. Only its CMake files are read; nothing in it is run. */
public record Checkout(Path root, int major) {
  /** The version moved from the second to the first in LLVM 19. */
  private static final List<String> VERSION_FILES =
      List.of("cmake/Modules/LLVMVersion.cmake", "llvm/CMakeLists.txt");

  private static final Pattern MAJOR =
      Pattern.compile("(?im)^[ \\t]*set\\s*\\(\\s*LLVM_VERSION_MAJOR\\s+\"?([1-9]\\d?)\"?\\s*\\)");
  private static final int MOST_BYTES = 1 << 18;

  /** The checkout whose root is this very folder. */
  static Optional<Checkout> at(Path folder) {
    return VERSION_FILES.stream()
        .map(folder::resolve)
        .filter(Files::isRegularFile)
        .flatMap(file -> MAJOR.matcher(startOf(file)).results())
        .findFirst()
        .map(found -> new Checkout(folder, Integer.parseInt(found.group(1))));
  }

  /** Its {@code build/bin}, if that has a tool that verifies. */
  public Optional<Path> builtTools() {
    Path folder = root.resolve("build").resolve("bin");
    return Stream.of("llc", "llc.exe", "llvm-as", "llvm-as.exe")
            .anyMatch(tool -> Files.isRegularFile(folder.resolve(tool)))
        ? Optional.of(folder)
        : Optional.empty();
  }

  private static String startOf(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      return new String(in.readNBytes(MOST_BYTES), StandardCharsets.ISO_8859_1);
    } catch (IOException unreadable) {
      return "";
    }
  }
}
