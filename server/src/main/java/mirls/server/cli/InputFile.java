package mirls.server.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import mirls.grammar.file.ForeignContent;
import mirls.grammar.file.Language;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Limits;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Workers;

/** Reads the files that a command names. */
final class InputFile {
  /** Enough of a file to tell whether it is text. */
  static final int HEAD = 64;

  private InputFile() {}

  /** Bytes that are not UTF-8 read as U+FFFD. A file past the limit is refused unread. */
  static ParsedFile parse(String name, Workers workers) {
    return parse(name, read(name), workers);
  }

  static ParsedFile parse(String name, Optional<byte[]> content, Workers workers) {
    return content
        .map(bytes -> parse(name, new String(bytes, StandardCharsets.UTF_8), workers))
        .orElseGet(
            () ->
                new ParsedFile(
                    new SourceText(""),
                    Language.of(name, ""),
                    List.of(),
                    List.of(),
                    Limits.fileTooLarge()));
  }

  static ParsedFile parse(String name, String text, Workers workers) {
    return ParsedFile.parse(new SourceText(text), Language.of(name, text), workers);
  }

  /** For a command that fails on a file that is past the limit, or not text. */
  static LosslessText readLossless(String name) {
    return lossless(name, read(name));
  }

  static LosslessText lossless(String name, Optional<byte[]> content) {
    byte[] bytes =
        content.orElseThrow(
            () -> new CommandFailure(name + ": " + Limits.fileTooLarge().message()));
    // Read as Latin-1, bitcode and UTF-16 would pass for text with syntax errors.
    requireText(name, new String(bytes, 0, Math.min(HEAD, bytes.length), StandardCharsets.UTF_8));
    return LosslessText.of(bytes);
  }

  /** Fails with the words that {@code check} has for a file that starts so. */
  static void requireText(String name, String start) {
    Optional<Diagnostic> note = ForeignContent.noteIfBinary(start);
    if (note.isPresent()) {
      throw new CommandFailure(name + ": " + note.get().message());
    }
  }

  /** Empty if the file is past the limit. */
  static Optional<byte[]> read(String name) {
    Path path = Path.of(name);
    try (InputStream in = Files.newInputStream(path)) {
      // A pipe has no size, so the read has a limit too.
      return Files.size(path) > Limits.FILE_SIZE
          ? Optional.empty()
          : Optional.of(in.readNBytes(Limits.FILE_SIZE + 1));
    } catch (IOException e) {
      throw CommandFailure.unreadable(name, e);
    }
  }
}
