/**
 * Calls and declarations of intrinsics. It must not know machine code, or the layout of a
 * statepoint.
 */
package mirls.passes.verify.ir.intrinsics;
