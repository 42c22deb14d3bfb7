/** The way in for the server: runs the areas over a parsed file, and caches findings per unit. */
package mirls.passes.analysis;
