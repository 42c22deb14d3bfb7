/**
 * Starts the server for LSP4E, hands it the user's settings, and toggles comments in MIR. It must
 * not know the server's classes, or those of LSP4J, of which Eclipse may hold several versions.
 */
package mirls.eclipse;
