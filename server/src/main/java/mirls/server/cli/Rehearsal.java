package mirls.server.cli;

import com.google.gson.JsonPrimitive;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Collectors;
import mirls.grammar.syntax.Resources;
import mirls.grammar.text.Position;
import mirls.grammar.text.SourceText;
import mirls.passes.scope.Settings;
import mirls.server.lsp.LanguageServer;
import mirls.server.workspace.Scheduler;

/**
 * Goes once through everything that a start goes through. The launcher records which classes that
 * loads, and makes its class-data archive of them.
 */
public final class Rehearsal {
  private static final PrintStream NOWHERE =
      new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8);

  private Rehearsal() {}

  public static void main(String[] args) throws IOException {
    for (Sample sample : Sample.values()) {
      runCommands(sample);
      serve(sample);
    }
  }

  private static void runCommands(Sample sample) throws IOException {
    Streams streams = new Streams(InputStream.nullInputStream(), NOWHERE, NOWHERE, false);
    Path file = Files.writeString(Files.createTempFile("mirls", sample.fileName()), sample.text());
    try {
      MirlsCommand.execute(streams, "check", file.toString());
      MirlsCommand.execute(streams, "check", "--format=json", file.toString());
      MirlsCommand.execute(streams, "explain", file.toString());
    } finally {
      Files.delete(file);
    }
  }

  private static void serve(Sample sample) {
    Position opcode = new SourceText(sample.text()).positionOf(sample.opcodeOffset());
    String framed =
        new String(Resources.read(Rehearsal.class, "rehearsal.jsonl"), StandardCharsets.UTF_8)
            .replace("URI", "untitled:" + sample.fileName())
            .replace("LINE", Integer.toString(opcode.line()))
            .replace("COLUMN", Integer.toString(opcode.column()))
            .replace("\"TEXT\"", new JsonPrimitive(sample.text()).toString())
            .lines()
            .map(json -> "Content-Length: " + json.length() + "\r\n\r\n" + json)
            .collect(Collectors.joining());
    new LanguageServer(
            Version.current(),
            Settings.DEFAULT,
            Optional.empty(),
            Optional.empty(),
            Scheduler::synchronous)
        .serve(
            new ByteArrayInputStream(framed.getBytes(StandardCharsets.US_ASCII)),
            NOWHERE,
            System.err);
  }
}
