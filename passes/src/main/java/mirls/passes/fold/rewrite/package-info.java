/**
 * The rewrites of si-fold-operands, one to a file, and the sweep that tries them. They change a
 * draft and tell a journal why; they know no source text and no diagnostic.
 */
package mirls.passes.fold.rewrite;
