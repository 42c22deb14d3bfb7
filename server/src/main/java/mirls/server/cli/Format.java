package mirls.server.cli;

/** What {@code --format} chooses, other than for {@code check}. JSON is one object a line. */
enum Format {
  TEXT,
  JSON
}
