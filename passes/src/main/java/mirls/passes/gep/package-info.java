/** Checks of GEPs and of the other operands that must stay constant. It knows no cost model. */
package mirls.passes.gep;
