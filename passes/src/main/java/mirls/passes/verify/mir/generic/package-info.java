/** GlobalISel's instructions and types. It must not know any backend by name. */
package mirls.passes.verify.mir.generic;
