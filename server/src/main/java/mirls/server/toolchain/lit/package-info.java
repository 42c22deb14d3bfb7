/**
 * Runs a test's own commands, through LLVM's lit and its update scripts. It must not know the
 * protocol or the command line, and its callers must have an explicit request and the user's trust.
 */
package mirls.server.toolchain.lit;
