package mirls.server.cli;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Predicate;
import mirls.grammar.dump.Dump;
import mirls.grammar.text.Limits;
import mirls.grammar.text.SourceText;

/** Reads a log of any size in stretches that end between two sections. */
final class LogStream {
  static final int STRETCH = 4 << 20;

  /**
   * @param sections how many of the dump's sections are whole; the next stretch has the others
   * @param length how far those reach
   * @param linesBefore how many lines of the log precede the dump's text
   */
  record Stretch(Dump dump, int sections, int length, long linesBefore) {
    /** From 1. */
    long lineOf(int offset) {
      return linesBefore + dump.source().lineOf(offset) + 1;
    }
  }

  private LogStream() {}

  /** It stops when the visitor returns false. */
  static void read(String name, Predicate<Stretch> visitor) {
    try (Reader in =
        new InputStreamReader(Files.newInputStream(Path.of(name)), StandardCharsets.UTF_8)) {
      read(name, in, STRETCH, visitor);
    } catch (IOException e) {
      throw CommandFailure.unreadable(name, e);
    }
  }

  static void read(String name, Reader in, int stretch, Predicate<Stretch> visitor)
      throws IOException {
    StringBuilder text = new StringBuilder();
    char[] buffer = new char[Math.min(stretch, 1 << 16)];
    long lines = 0;
    boolean isOver = false;
    while (!isOver) {
      // Doubling keeps the time linear where one section takes many stretches.
      int wanted = Math.max(stretch, 2 * text.length());
      while (!isOver && text.length() < wanted) {
        int count = in.read(buffer);
        isOver = count < 0;
        text.append(buffer, 0, Math.max(0, count));
      }
      if (lines == 0) {
        InputFile.requireText(name, text.substring(0, Math.min(InputFile.HEAD, text.length())));
      }
      SourceText source =
          new SourceText(text.substring(0, isOver ? text.length() : text.lastIndexOf("\n") + 1));
      Dump dump = Dump.ofPart(source);
      int whole = isOver ? dump.sections().size() : dump.settledSections();
      int length = isOver ? source.length() : dump.settledLength();
      if (!visitor.test(new Stretch(dump, whole, length, lines))) {
        return;
      }
      lines += source.lineOf(length);
      text.delete(0, length);
      if (text.length() > Limits.FILE_SIZE) {
        throw new CommandFailure(
            name + ":" + (lines + 1) + ": mirls reads up to 128 MB in one section or line");
      }
    }
  }
}
