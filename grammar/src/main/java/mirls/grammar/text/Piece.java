package mirls.grammar.text;

import java.util.List;

/**
 * What one stretch of text parsed to: what versions of a file can share. It is usually one
 * statement. Nodes, problems and forms count from its start.
 *
 * @param forms the first use of each piece of syntax that only some releases of LLVM have
 */
public record Piece<T extends Node>(int length, List<T> nodes, List<Diagnostic> problems, List<Form.Use> forms) {
public Piece {nodes = List.copyOf(nodes);
    problems = List.copyOf(problems); forms = List.copyOf(forms); }

public Piece(int length, List<T> nodes, List<Diagnostic> problems) { this(length, nodes, problems, List.of()); }
}
