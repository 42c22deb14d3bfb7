package mirls.grammar.lit;

import mirls.grammar.text.Span;

/**
 * The lines of a file that hold one module: all of them, or those after a marker or a banner.
 *
 * @param name that of its {@code split-file} marker or of its banner in a pass dump, or empty
 * @param isDumped whether it is from a pass dump, which leaves out what a function refers to
 */
public record Part(String name, Span range, boolean isDumped) {}
