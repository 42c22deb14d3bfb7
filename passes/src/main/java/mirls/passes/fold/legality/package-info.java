/** Whether an operand may hold a value, and if not, why not. It must not know any rewrite. */
package mirls.passes.fold.legality;
