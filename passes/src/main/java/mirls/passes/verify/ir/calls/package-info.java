/** Calls, their arguments and their bundles. It must not know machine code or debug information. */
package mirls.passes.verify.ir.calls;
