/**
 * A machine function that can be changed, and the edits that bring its source up to date. It must
 * not know what is legal, or why something changes.
 */
package mirls.passes.fold.draft;
