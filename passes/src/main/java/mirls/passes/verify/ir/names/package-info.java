/**
 * What is defined, and where its name is used. It must not know machine code, or what an opcode
 * expects.
 */
package mirls.passes.verify.ir.names;
