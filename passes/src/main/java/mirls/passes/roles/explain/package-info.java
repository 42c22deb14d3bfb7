/**
 * Joins the decoders into the explanation of an instruction. It must not know how that is shown.
 */
package mirls.passes.roles.explain;
