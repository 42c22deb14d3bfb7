package mirls.server.toolchain;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.stream.Stream;

/** A private folder that goes, with whatever a tool left in it, when it is closed. */
public record Scratch(Path folder) implements AutoCloseable {
  public static Scratch create() throws IOException {
    return new Scratch(Files.createTempDirectory("mirls"));
  }

  File file(String name) {
    return folder.resolve(name).toFile();
  }

  @Override
  public void close() throws IOException {
    delete(folder.toFile());
  }

  /** A test may take away the permissions of a folder that it made. No link is followed. */
  private static void delete(File file) {
    if (Files.isDirectory(file.toPath(), LinkOption.NOFOLLOW_LINKS)) {
      var unusedOpened =
          file.setReadable(true) && file.setWritable(true) && file.setExecutable(true);
      Stream.ofNullable(file.listFiles()).flatMap(Stream::of).forEach(Scratch::delete);
    }
    var unused = file.delete();
  }
}
