/**
 * Whether the operands of one instruction have the right shape. It must not know the flow of
 * control.
 */
package mirls.passes.verify.mir.operands;
