/**
 * Follows the gc pointers of IR through statepoints: which are stale, what their bases are, and how
 * to relocate them. It must not know MIR, or whether a statepoint is well formed.
 */
package mirls.passes.statepoint.pointers;
