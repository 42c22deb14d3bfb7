/**
 * Runs an ANTLR grammar over one piece of text, and decides which pieces need it. It must not know
 * either language's rules or model.
 */
package mirls.grammar.syntax;
