/**
 * The pass {@code fixup-statepoint-caller-saved}. It checks nothing, and skips what is malformed.
 */
package mirls.passes.statepoint.fixup;
