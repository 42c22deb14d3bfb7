/** Terminators, phis, pads and dominance. It must not know machine code or metadata. */
package mirls.passes.verify.ir.control;
