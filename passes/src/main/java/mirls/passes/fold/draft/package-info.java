/**
 * A machine function that can be changed, and the edits that bring its source up to date. It knows
 * neither what is legal nor why something changes.
 */
package mirls.passes.fold.draft;
