/**
 * The actions that make a machine function's live-ins and kill flags agree with its instructions.
 * It must not know how liveness is worked out, or what is a fault.
 */
package mirls.passes.liveness;
