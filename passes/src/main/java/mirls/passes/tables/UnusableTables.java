package mirls.passes.tables;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Tables that this mirls cannot read. The message is for the user. */
public final class UnusableTables extends RuntimeException {
  private static final long serialVersionUID = 1;

  UnusableTables(String problem) {
    this(problem, null);
  }

  UnusableTables(String problem, @Nullable Throwable cause) {
    super("the table " + problem + "; generate the tables again", cause);
  }

  UnusableTables(Path folder, String problem) {
    super(folder + " " + problem + "; 'mirls tables' makes them");
  }
}
