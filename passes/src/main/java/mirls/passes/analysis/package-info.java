/**
 * The way in for the server: runs the areas over a parsed file, and caches findings per unit. It
 * must not know any single rule, or the editor.
 */
package mirls.passes.analysis;
