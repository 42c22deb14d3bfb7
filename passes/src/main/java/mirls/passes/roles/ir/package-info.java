/** Typed views of the instructions and headers of IR. It must not know any target, rule or pass. */
package mirls.passes.roles.ir;
