/** The keys and values around a machine function's body. It must not know any instruction. */
package mirls.passes.verify.mir.yaml;
