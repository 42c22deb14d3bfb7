/**
 * Makes one function of a dump or a file a small file of its own, which LLVM loads. It must not
 * know the protocol, or where the result goes.
 */
package mirls.server.features.extract;
