/**
 * The shapes of what an area contributes: checks, fixes, notes and passes. It must not know any
 * area, or how they are run.
 */
package mirls.passes.check;
