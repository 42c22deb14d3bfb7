/**
 * A whole buffer: its language, its modules, and how an edit leads to its next version. It must not
 * know the syntax within a module, nor where the text comes from.
 */
package mirls.grammar.file;
