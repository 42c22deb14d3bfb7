/**
 * Starts the server for LSP4E. It must not know the server's classes, or what the protocol says.
 */
package mirls.eclipse;
