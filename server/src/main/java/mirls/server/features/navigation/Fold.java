package mirls.server.features.navigation;

/** Lines that an editor may hide behind the first of them. Lines count from 0. */
public record Fold(int firstLine, int lastLine, boolean isComment) {}
