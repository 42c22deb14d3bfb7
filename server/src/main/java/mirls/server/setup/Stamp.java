package mirls.server.setup;

import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tells cheaply whether files were made anew: their stamps then differ. */
record Stamp(File file, long modified, long size) {
  static Set<Stamp> of(Stream<File> files) {
    return files
        .map(file -> new Stamp(file, file.lastModified(), file.length()))
        .collect(Collectors.toSet());
  }

  static Set<Stamp> ofTablesIn(Path folder) {
    File[] tables = folder.toFile().listFiles((parent, name) -> name.endsWith(".txt"));
    return tables == null ? Set.of() : of(Arrays.stream(tables));
  }

  static Set<Stamp> ofToolsIn(Path folder) {
    return of(
        Stream.of("llvm-as", "llc", "opt")
            .flatMap(tool -> Stream.of(tool, tool + ".exe"))
            .map(name -> folder.resolve(name).toFile()));
  }
}
