package mirls.server.lsp;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import mirls.passes.check.PassRefusal;
import mirls.server.toolchain.Scratch;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.ShowDocumentParams;
import org.jspecify.annotations.Nullable;

/** The protocol can show only what is in a file. These last as long as the server does. */
final class ShownFiles {
  private static final int LONGEST_NAME = 60;

  private final Session session;
  private @Nullable Scratch scratch;
  private int count;

  ShownFiles(Session session) {
    this.session = session;
  }

  synchronized void show(String title, String extension, String text) {
    String name = title.replaceAll("[^\\w.-]+", "-");
    Path file;
    try {
      scratch = scratch != null ? scratch : Scratch.create();
      file =
          scratch
              .folder()
              .resolve(
                  ++count
                      + "-"
                      + name.substring(0, Math.min(name.length(), LONGEST_NAME))
                      + "."
                      + extension);
      Files.writeString(file, text);
    } catch (IOException failure) {
      throw new PassRefusal("Cannot write a temporary file: " + failure.getMessage());
    }
    if (session.abilities().showsDocuments()) {
      ShowDocumentParams params = new ShowDocumentParams(file.toUri().toString());
      params.setTakeFocus(true);
      var unused = session.client().showDocument(params);
    } else {
      session.tell(MessageType.Info, "Written to " + file + ", which goes when mirls ends.");
    }
  }

  synchronized void delete() {
    try {
      if (scratch != null) {
        scratch.close();
      }
    } catch (IOException failure) {
      // The system clears its temporary folder in the end.
    }
  }
}
