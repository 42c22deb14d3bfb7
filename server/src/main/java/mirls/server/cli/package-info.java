/**
 * The command line, and the only package that imports picocli. It reads files and prints. It must
 * not know LSP4J or any rule of the languages: what it says comes from the layers below.
 */
package mirls.server.cli;
