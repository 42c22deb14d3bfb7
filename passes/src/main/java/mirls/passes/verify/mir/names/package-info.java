/**
 * Whether a name leads to something: in the target's tables, the YAML or the IR. It must not know
 * what an opcode expects.
 */
package mirls.passes.verify.mir.names;
