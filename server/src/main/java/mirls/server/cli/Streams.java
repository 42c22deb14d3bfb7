package mirls.server.cli;

import java.io.InputStream;
import java.io.PrintStream;

/** The standard streams, and whether a person watches them. */
record Streams(InputStream in, PrintStream out, PrintStream err, boolean isTerminal) {
  void complain(String message) {
    err.println("mirls: " + message);
  }

  /** A {@link PrintStream} keeps its failures to itself. */
  void requireWritten() {
    if (out.checkError()) {
      throw new CommandFailure("cannot write the output");
    }
  }
}
