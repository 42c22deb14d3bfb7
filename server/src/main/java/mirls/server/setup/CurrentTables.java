package mirls.server.setup;

import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import mirls.passes.tables.LlvmTables;

/** The tables in use: those of the user's folder as it now is, or else the bundled ones. */
public final class CurrentTables {
  /**
   * The tables, and where they are from.
   *
   * @param folder empty for the bundled tables
   * @param problem why the user's folder is not in use
   */
  public record InUse(LlvmTables tables, Optional<Path> folder, Optional<String> problem) {}

  private record State(Path folder, Set<Stamp> stamps) {}

  private static final InUse BUNDLED =
      new InUse(LlvmTables.BUNDLED, Optional.empty(), Optional.empty());

  private Optional<State> seen = Optional.empty();
  private volatile InUse inUse = BUNDLED;

  public InUse get() {
    return inUse;
  }

  /** Reads the folder if it is another or has changed. The same problem is told only once. */
  public synchronized void follow(Optional<Path> folder, Consumer<String> complain) {
    Optional<State> state = folder.map(it -> new State(it, Stamp.ofTablesIn(it)));
    if (!state.equals(seen)) {
      seen = state;
      Optional<String> told = inUse.problem();
      inUse = folder.map(CurrentTables::read).orElse(BUNDLED);
      inUse.problem().filter(problem -> !told.equals(Optional.of(problem))).ifPresent(complain);
    }
  }

  private static InUse read(Path folder) {
    try {
      return new InUse(TablesFolder.read(folder), Optional.of(folder), Optional.empty());
    } catch (TablesFolder.Unusable problem) {
      String message = problem.getMessage() + ". The bundled tables are used instead.";
      return new InUse(LlvmTables.BUNDLED, Optional.empty(), Optional.of(message));
    }
  }
}
