/**
 * Finding one's way in a buffer and editing it: symbols, their occurrences, outline, completion. It
 * reads tokens where the model has no places, so it works on half-typed lines. It must not know the
 * protocol, and reports no diagnostics.
 */
package mirls.server.features.navigation;
