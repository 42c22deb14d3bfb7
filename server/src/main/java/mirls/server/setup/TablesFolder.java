package mirls.server.setup;

import java.nio.file.Files;
import java.nio.file.Path;
import mirls.passes.tables.LlvmTables;
import mirls.passes.tables.UnusableTables;
import org.jspecify.annotations.Nullable;

/** A folder of tables that the user made. */
public final class TablesFolder {
  /** The message is for the user. */
  public static final class Unusable extends Exception {
    private static final long serialVersionUID = 1;

    private Unusable(Path folder, @Nullable String reason) {
      super("cannot use the tables in " + folder + ": " + reason);
    }
  }

  private TablesFolder() {}

  public static LlvmTables read(Path folder) throws Unusable {
    if (!Files.isDirectory(folder)) {
      throw new Unusable(folder, "no such folder");
    }
    try {
      return LlvmTables.in(folder);
    } catch (UnusableTables problem) {
      throw new Unusable(folder, problem.getMessage());
    }
  }
}
