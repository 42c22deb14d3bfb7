/**
 * The stack map section that llc emits for a function's instructions. It must not know how they are
 * checked or changed.
 */
package mirls.passes.stackmap;
