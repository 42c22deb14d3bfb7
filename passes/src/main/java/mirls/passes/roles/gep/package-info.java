/** The indices of a GEP. It must not know diagnostics or costs. */
package mirls.passes.roles.gep;
