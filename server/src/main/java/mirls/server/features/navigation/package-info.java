/**
 * Finding one's way in a buffer and editing it: symbols, their occurrences, outline, completion. It
 * reads the lexer's tokens where the model has no places, so it works on half-typed lines. It must
 * not know the protocol or ANTLR, and reports no diagnostics.
 */
package mirls.server.features.navigation;
