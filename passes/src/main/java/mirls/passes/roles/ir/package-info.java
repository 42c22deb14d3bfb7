/**
 * The operands of IR instructions other than calls and GEPs. It must not know any target or pass.
 */
package mirls.passes.roles.ir;
