/** The classes and the liveness of registers. It must not know any backend by name. */
package mirls.passes.verify.mir.registers;
