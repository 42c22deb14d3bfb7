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
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import mirls.passes.scope.Settings;
import mirls.server.lsp.LanguageServer;
import mirls.server.workspace.Scheduler;

/**
 * Goes once through everything that a start goes through. The launcher records which classes that
 * loads, and makes its class-data archive of them.
 */
public final class Rehearsal {
  private Rehearsal() {}

  public static void main(String[] args) throws IOException {
    PrintStream nowhere =
        new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8);
    Streams streams = new Streams(InputStream.nullInputStream(), nowhere, nowhere, false);
    String sample = resource("rehearsal.mir");
    Path file = Files.writeString(Files.createTempFile("mirls", ".mir"), sample);
    try {
      MirlsCommand.execute(streams, "check", file.toString());
      MirlsCommand.execute(streams, "check", "--format=json", file.toString());
      MirlsCommand.execute(streams, "explain", file + ":" + sample.lines().count());
    } finally {
      Files.delete(file);
    }
    String messages =
        resource("rehearsal.jsonl").replace("\"TEXT\"", new JsonPrimitive(sample).toString());
    String framed =
        messages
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
            nowhere,
            System.err);
  }

  private static String resource(String name) throws IOException {
    try (InputStream in = Objects.requireNonNull(Rehearsal.class.getResourceAsStream(name))) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    }
  }
}
