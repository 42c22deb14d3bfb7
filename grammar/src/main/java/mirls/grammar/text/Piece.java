package mirls.grammar.text;

import java.util.List;

/**
 * What one stretch of text parsed to: what versions of a file can share. It is usually one
 * statement. Nodes and problems count from its start.
 */
public record Piece<T extends Node>(int length, List<T> nodes, List<Diagnostic> problems) {
  public Piece {
    nodes = List.copyOf(nodes);
    problems = List.copyOf(problems);
  }
}
