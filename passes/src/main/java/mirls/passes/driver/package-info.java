/**
 * Walks a unit, applies the rules to its parts and settles what is reported. It knows no single
 * rule.
 */
package mirls.passes.driver;
