package mirls.server.cli;

import mirls.grammar.text.SourceText;

/** A line and a column as people count them: from 1, and without a byte order mark. */
record Place(int line, int column) {
  static Place of(SourceText source, int offset) {
    int line = source.lineOf(offset);
    return new Place(line + 1, Math.max(0, offset - source.lineStart(line)) + 1);
  }
}
