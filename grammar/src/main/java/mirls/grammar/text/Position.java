package mirls.grammar.text;

/** A line and a column in UTF-16 units, both counted from 0. */
public record Position(int line, int column) {}
