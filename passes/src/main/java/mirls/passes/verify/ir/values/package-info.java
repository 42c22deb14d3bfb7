/**
 * Constants, and the types of operands. It knows no machine code, no pass, and nothing of how its
 * rules are run.
 */
package mirls.passes.verify.ir.values;
