package mirls.server.toolchain.generator;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import mirls.passes.tables.TableFile;
import mirls.server.toolchain.ToolFailure;

/** The user's folder of tables. Whatever else is in it stays as it is. */
record TableFolder(Path folder) {
  /** Fails now if tables of these names could not be put there later. */
  void requireRoomFor(List<String> tables) throws IOException {
    Path existing = folder.toAbsolutePath();
    while (!Files.exists(existing, LinkOption.NOFOLLOW_LINKS) && existing.getParent() != null) {
      existing = existing.getParent();
    }
    if (!Files.isDirectory(existing) || !Files.isWritable(existing)) {
      throw new ToolFailure(
          "cannot write to " + folder + ": " + existing + " is no writable folder");
    }
    for (String table : tables) {
      Path file = fileOf(table);
      if (Files.exists(file, LinkOption.NOFOLLOW_LINKS) && !isReplaceable(file)) {
        throw new ToolFailure(file + " is no table: move it, or name another folder");
      }
    }
  }

  /** Whether that table is whole, and from that release. */
  boolean has(String table, String release) throws IOException {
    String heading = TableFile.heading(release);
    return startOf(fileOf(table), heading.length()).equals(heading)
        && TableFile.isIntact(Files.readAllBytes(fileOf(table)));
  }

  /** Writes all before it replaces any, so that a full disk costs nothing. */
  void put(Map<String, byte[]> tables) throws IOException {
    requireRoomFor(List.copyOf(tables.keySet()));
    Files.createDirectories(folder);
    Map<Path, Path> drafts = new LinkedHashMap<>();
    try {
      for (Map.Entry<String, byte[]> table : tables.entrySet()) {
        Path draft = folder.resolve("." + table.getKey() + "-" + UUID.randomUUID());
        drafts.put(draft, fileOf(table.getKey()));
        Files.write(draft, table.getValue(), StandardOpenOption.CREATE_NEW);
      }
      for (Map.Entry<Path, Path> draft : drafts.entrySet()) {
        Files.move(draft.getKey(), draft.getValue(), StandardCopyOption.ATOMIC_MOVE);
      }
    } finally {
      for (Path draft : drafts.keySet()) {
        Files.deleteIfExists(draft);
      }
    }
  }

  /** False if there is no such table. */
  boolean remove(String table) throws IOException {
    return startOf(fileOf(table), TableFile.HEADING.length()).equals(TableFile.HEADING)
        && Files.deleteIfExists(fileOf(table));
  }

  /** A table may be cut short even within its heading. */
  private static boolean isReplaceable(Path file) throws IOException {
    return Files.isRegularFile(file)
        && TableFile.HEADING.startsWith(startOf(file, TableFile.HEADING.length()));
  }

  private static String startOf(Path file, int length) throws IOException {
    if (!Files.isRegularFile(file)) {
      return "";
    }
    try (InputStream in = Files.newInputStream(file)) {
      return new String(in.readNBytes(length), StandardCharsets.ISO_8859_1);
    }
  }

  private Path fileOf(String table) {
    return folder.resolve(table + ".txt");
  }
}
