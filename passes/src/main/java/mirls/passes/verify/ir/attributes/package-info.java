/**
 * The attributes of functions and values. It knows no machine code, no pass, and nothing of how its
 * rules are run.
 */
package mirls.passes.verify.ir.attributes;
