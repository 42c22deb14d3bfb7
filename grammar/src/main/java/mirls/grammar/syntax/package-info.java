/** Runs an ANTLR grammar over one piece of text, and decides which pieces need it. */
package mirls.grammar.syntax;
