/** Debug information. It must not know machine code, or what an instruction computes. */
package mirls.passes.verify.ir.debug;
