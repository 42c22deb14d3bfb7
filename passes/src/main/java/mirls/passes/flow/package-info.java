/**
 * Control flow, dominance, liveness and reaching definitions for both languages. It must not know
 * what is a fault, or how to edit.
 */
package mirls.passes.flow;
