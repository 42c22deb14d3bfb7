/**
 * Source text, positions, tokens, diagnostics and edits. It must not know either language's model
 * or parser, nor any other package.
 */
package mirls.grammar.text;
