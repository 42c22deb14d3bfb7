/** The operands of the opcodes that all targets share. It must not know any one backend. */
package mirls.passes.roles.machine;
