/** Source text, positions, diagnostics and edits. Knows neither language. */
package mirls.grammar.text;
