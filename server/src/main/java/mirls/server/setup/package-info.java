/**
 * What the user's machine and choices say of a file: the checkout that holds it, the release of
 * LLVM that it is for, the tables and the target.
 *
 * <p>It must not know the protocol or the command line.
 */
@NullMarked
package mirls.server.setup;

import org.jspecify.annotations.NullMarked;
