/** Puts the operands of generic opcodes into words. It must not know any one backend. */
package mirls.passes.roles.generic;
