/** The attributes of functions and values. It must not know machine code or the order of blocks. */
package mirls.passes.verify.ir.attributes;
