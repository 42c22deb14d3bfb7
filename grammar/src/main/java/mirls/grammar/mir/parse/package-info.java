/** Cuts Machine IR into documents, sections and lines, and parses those that changed. */
package mirls.grammar.mir.parse;
