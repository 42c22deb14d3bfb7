/** A whole buffer: its language, its modules, and how an edit leads to its next version. */
package mirls.grammar.file;
