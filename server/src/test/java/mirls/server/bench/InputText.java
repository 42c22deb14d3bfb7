package mirls.server.bench;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/**
 * An input, made ready to be sent before any time is taken.
 *
 * @param instructions the lines that define a value
 * @param opening the message that opens it
 */
record InputText(String uri, List<String> lines, List<Integer> instructions, ByteBuffer opening) {
  static final int FIRST_VERSION = 1;
  private static final AtomicInteger OPENED = new AtomicInteger();

  static InputText of(Path file) throws IOException {
    String uri = "file:///" + OPENED.incrementAndGet() + "/" + file.getFileName();
    String text = Files.readString(file);
    List<String> lines = text.lines().toList();
    String start = file.toString().endsWith(".mir") ? "    " : "  %";
    return new InputText(
        uri,
        lines,
        IntStream.range(0, lines.size())
            .filter(i -> lines.get(i).startsWith(start) && lines.get(i).contains(" = "))
            .boxed()
            .toList(),
        Wire.notification(
            "textDocument/didOpen",
            Map.of(
                "textDocument",
                Map.of("uri", uri, "languageId", "llvm", "version", FIRST_VERSION, "text", text))));
  }
}
