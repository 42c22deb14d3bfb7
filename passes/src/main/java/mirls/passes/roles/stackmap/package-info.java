/** The layout of STATEPOINT, STACKMAP and PATCHPOINT. It must not know diagnostics or frames. */
package mirls.passes.roles.stackmap;
