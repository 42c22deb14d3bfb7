/**
 * Makes tables from the user's LLVM: builds the C++ generator, whose sources are this package's
 * resources, and runs it. It must not know what a row means.
 */
package mirls.server.toolchain.generator;
