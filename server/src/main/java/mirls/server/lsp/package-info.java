/** The protocol, and the only package that imports LSP4J. It translates, and decides nothing. */
package mirls.server.lsp;
