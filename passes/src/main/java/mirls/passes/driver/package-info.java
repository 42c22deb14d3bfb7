/**
 * Walks a unit, applies the rules to its parts and settles what is reported. It must not know any
 * single rule.
 */
package mirls.passes.driver;
