/**
 * Follows the value in a register back through copies, spills and reloads. It must not know how
 * that is shown.
 */
package mirls.passes.origin;
