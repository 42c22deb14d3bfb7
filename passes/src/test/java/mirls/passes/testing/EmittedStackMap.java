package mirls.passes.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What {@code llvm-readobj --stackmap} prints of the object that llc makes. */
public final class EmittedStackMap {
  private EmittedStackMap() {}

  /** From the version on, without addresses and offsets. Empty if llc fails or emits none. */
  public static Optional<List<String>> of(String input, List<String> options) {
    try {
      Path object = Files.createTempFile("mirls", ".o");
      List<String> command = new ArrayList<>(List.of("llc-22", "-filetype=obj", "-o=" + object));
      command.addAll(options);
      String printed =
          Llvm.run(input, command.toArray(String[]::new)).accepted()
              ? Llvm.run("", "llvm-readobj-22", "--stackmap", object.toString()).output()
              : "";
      Files.deleteIfExists(object);
      return Optional.of(comparable(printed.lines().toList())).filter(it -> !it.isEmpty());
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  /** Without what only an object file, or only its source, can tell. */
  public static List<String> comparable(List<String> lines) {
    return lines.stream()
        .dropWhile(line -> !line.startsWith("LLVM StackMap"))
        .map(line -> line.replaceFirst("Function .*?, stack", "Function, stack"))
        .map(line -> line.replaceFirst(", (instruction offset|line): \\d+", ""))
        .toList();
  }
}
