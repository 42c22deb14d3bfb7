/** Constants, and the types of operands. It must not know machine code or control flow. */
package mirls.passes.verify.ir.values;
