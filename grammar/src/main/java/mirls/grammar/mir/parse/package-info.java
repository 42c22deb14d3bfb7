/**
 * Cuts Machine IR into documents, sections and lines, and parses those that changed. It must not
 * know any target, nor what holds the MIR: it is given a range of text.
 */
package mirls.grammar.mir.parse;
