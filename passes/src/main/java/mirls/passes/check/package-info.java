/** The shapes of what an area such as statepoints contributes: checks, fixes, notes and passes. */
package mirls.passes.check;
