/**
 * What each operand of an instruction means: here the forms of an answer, and below it the
 * decoders. No other package counts operand positions. It must not know what is an error, or any
 * pass.
 */
package mirls.passes.roles;
