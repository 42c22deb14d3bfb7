package mirls.server.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import mirls.passes.tables.TableFile;

/** Folders as users have them. */
public final class Folders {
  public static final Path BUNDLED_TABLES =
      Repository.ROOT.resolve("passes/src/main/resources/mirls/passes/tables");

  private Folders() {}

  /** The root of a checkout of llvm-project, with the version where that release keeps it. */
  public static Path checkout(Path root, int major) throws IOException {
    String version =
        "if(NOT DEFINED LLVM_VERSION_MAJOR)\n  set(LLVM_VERSION_MAJOR " + major + ")\nendif()\n";
    write(root.resolve("llvm/CMakeLists.txt"), major < 19 ? version : "include(LLVMVersion)\n");
    if (major >= 19) {
      write(root.resolve("cmake/Modules/LLVMVersion.cmake"), version);
    }
    return root;
  }

  /** The bundled tables of X86, as if of a fork in which one opcode has another name. */
  public static Path tables(Path folder, String opcode, String renamed) throws IOException {
    Files.createDirectories(folder);
    for (String name : List.of("generic.txt", "triples.txt", "intrinsics.txt", "X86.txt")) {
      List<String> rows =
          Files.readAllLines(BUNDLED_TABLES.resolve(name)).stream()
              .filter(line -> !line.startsWith("#") && !line.startsWith("table "))
              .map(line -> line.replace("op " + opcode + " ", "op " + renamed + " "))
              .toList();
      Files.write(folder.resolve(name), TableFile.of("22.1.8", rows));
    }
    return folder;
  }

  public static Path write(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }
}
