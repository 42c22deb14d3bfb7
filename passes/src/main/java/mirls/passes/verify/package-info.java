/** The general verifiers. They know no statepoint, no pass and no operand's position. */
package mirls.passes.verify;
