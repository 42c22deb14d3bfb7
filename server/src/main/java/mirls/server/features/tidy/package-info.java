/**
 * Tidies a MIR test as reviewers ask, and leaves what LLVM makes of it the same but for names.
 *
 * <p>It must not know the protocol or the command line, and it runs nothing.
 */
@NullMarked
package mirls.server.features.tidy;

import org.jspecify.annotations.NullMarked;
