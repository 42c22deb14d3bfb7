package mirls.server.cli;

/** What {@code --format} chooses. JSON is one object a line. */
enum Format {
  TEXT,
  JSON
}
