/**
 * The pass {@code fixup-statepoint-caller-saved}. It skips what is malformed, and must not know why
 * it is.
 */
package mirls.passes.statepoint.fixup;
