/**
 * The rewrites of si-fold-operands, one to a file, and the sweep that tries them. They change a
 * draft and tell a journal why, and must not know source text or diagnostics.
 */
package mirls.passes.fold.rewrite;
