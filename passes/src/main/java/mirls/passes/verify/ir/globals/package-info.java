/**
 * The headers of functions, variables and aliases. It knows no machine code, no pass, and nothing
 * of how its rules are run.
 */
package mirls.passes.verify.ir.globals;
