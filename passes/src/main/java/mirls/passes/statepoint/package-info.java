/** Checks, fixes and the fix-up pass for statepoints, in MIR and in IR. */
package mirls.passes.statepoint;
