/** The command line. It reads files and prints; what it says comes from the layers below. */
package mirls.server.cli;
