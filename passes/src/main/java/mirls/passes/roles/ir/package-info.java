/** Typed views of the headers and calls of IR. It knows no rule and no machine code. */
package mirls.passes.roles.ir;
