/**
 * The user's own {@code llc}, {@code opt} and {@code llvm-as}: the only place that starts a
 * process. It must not know the protocol or the command line, and trusts nothing that a file says.
 */
package mirls.server.toolchain;
