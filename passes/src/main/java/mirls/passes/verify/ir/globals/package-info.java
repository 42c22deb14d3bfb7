/**
 * The headers of functions, variables and aliases. It must not know machine code or control flow.
 */
package mirls.passes.verify.ir.globals;
