/**
 * Writes machine instructions as assembly, and reads off that what their operands are for. It must
 * not know how any editor shows them.
 */
@NullMarked
package mirls.passes.roles.assembly;

import org.jspecify.annotations.NullMarked;
