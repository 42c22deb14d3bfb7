/**
 * Which release of LLVM a file is for, and what follows where that is not the one that mirls knows.
 *
 * <p>It must not know any rule, or where on a disk a file lies.
 */
@NullMarked
package mirls.passes.release;

import org.jspecify.annotations.NullMarked;
