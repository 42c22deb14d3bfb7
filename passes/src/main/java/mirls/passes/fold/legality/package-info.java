/** Whether an operand may hold a value, and if not, why not. It changes nothing. */
package mirls.passes.fold.legality;
