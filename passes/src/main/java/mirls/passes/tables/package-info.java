/** Facts about targets, generated from LLVM, and which target a buffer is for. Knows no check. */
package mirls.passes.tables;
