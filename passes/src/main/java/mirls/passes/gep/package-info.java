/**
 * Checks of GEPs and of the other operands that must stay constant. It must not know any cost
 * model.
 */
package mirls.passes.gep;
