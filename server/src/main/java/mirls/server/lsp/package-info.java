/**
 * The protocol, and the only package that imports LSP4J. It translates, and decides nothing. It
 * must not know the command line or any rule of the languages.
 */
package mirls.server.lsp;
