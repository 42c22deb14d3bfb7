/** The operands of IR calls, gc intrinsics among them. It must not know machine code. */
package mirls.passes.roles.call;
