/**
 * One LLVM's facts about targets and intrinsics, generated from it, and which target a buffer is
 * for. It must not know any rule, pass or scope.
 */
package mirls.passes.tables;
