package mirls.server.cli;

import java.io.IOException;
import java.util.Optional;
import mirls.grammar.text.Limits;
import picocli.CommandLine.Option;

/** Lets {@code -} stand for standard input. */
final class StandardInput {
  static final String ARGUMENT = "-";

  @Option(
      names = "--stdin-name",
      paramLabel = "PATH",
      description = "The file that - stands for: it decides the language and the project file.")
  String name = "stdin";

  /** The name that an argument is reported and configured by. */
  String nameOf(String argument) {
    return argument.equals(ARGUMENT) ? name : argument;
  }

  /** The bytes of the file or the stream. Empty if they are past the limit. */
  Optional<byte[]> read(String argument, Streams streams) {
    if (!argument.equals(ARGUMENT)) {
      return InputFile.read(argument);
    }
    try {
      return Optional.of(streams.in().readNBytes(Limits.FILE_SIZE + 1))
          .filter(bytes -> bytes.length <= Limits.FILE_SIZE);
    } catch (IOException e) {
      throw CommandFailure.unreadable("standard input", e);
    }
  }
}
