/**
 * What each backend adds to the general rules. It must not know those rules, or more than one
 * instruction at a time.
 */
package mirls.passes.verify.mir.backend;
