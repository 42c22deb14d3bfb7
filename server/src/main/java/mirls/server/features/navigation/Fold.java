package mirls.server.features.navigation;

/** Lines that an editor may hide behind the first of them. Lines count from 0. */
public record Fold(int firstLine, int lastLine, Kind kind) {
  public enum Kind {
    CODE,
    COMMENT,
    /** Editors have one command that hides all of these. */
    REGION
  }
}
