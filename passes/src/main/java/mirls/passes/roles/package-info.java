/** What each operand of an instruction means. No other package counts operand positions. */
package mirls.passes.roles;
