package mirls.server.toolchain.lit;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import mirls.grammar.file.Language;
import mirls.grammar.text.Limits;
import mirls.grammar.text.SourceText;

/**
 * A test as the user sees it, which need not be what the disk holds.
 *
 * @param path absolute; empty for a buffer that was never saved
 * @param checkout the root of the llvm-project that holds it
 */
public record TestFile(
    String name, SourceText source, Optional<Path> path, Optional<Path> checkout) {
  static final String BYTE_ORDER_MARK = "\uFEFF";

  /** Its suite is found by where its links lead, as lit finds it. */
  public static TestFile at(Path path, SourceText source, Optional<Path> checkout) {
    Path real = real(path);
    return new TestFile(
        String.valueOf(real.getFileName()),
        source,
        Optional.of(real),
        checkout.map(TestFile::real));
  }

  /** llc knows the language by the name. */
  public static TestFile unsaved(SourceText source, Language language) {
    String name = language == Language.MIR ? "untitled.mir" : "untitled.ll";
    return new TestFile(name, source, Optional.empty(), Optional.empty());
  }

  private static Path real(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException notOnDisk) {
      return path.toAbsolutePath().normalize();
    }
  }

  /** The bytes on the disk, if this text was read from them. They need not be UTF-8. */
  Optional<byte[]> saved() throws IOException {
    Path file = path.filter(Files::isRegularFile).orElse(null);
    if (file == null || Files.size(file) > Limits.FILE_SIZE) {
      return Optional.empty();
    }
    byte[] bytes = Files.readAllBytes(file);
    boolean isSame =
        Stream.of(StandardCharsets.UTF_8, StandardCharsets.ISO_8859_1)
            .map(charset -> unmarked(new String(bytes, charset)))
            .anyMatch(unmarked(source.content())::equals);
    return isSame ? Optional.of(bytes) : Optional.empty();
  }

  /** Editors keep a byte order mark out of the text. */
  static String unmarked(String text) {
    return text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text;
  }

  /** Its own folder, after those above it that are within its checkout. */
  List<Path> folders() {
    return path.map(Path::getParent).stream()
        .flatMap(
            own ->
                Stream.iterate(own, Objects::nonNull, Path::getParent)
                    .takeWhile(it -> it.equals(own) || checkout.filter(it::startsWith).isPresent()))
        .sorted()
        .toList();
  }
}
