/**
 * One LLVM's facts about targets and intrinsics, generated from it, and which target a buffer is
 * for. It must know no check, no pass and no scope.
 */
package mirls.passes.tables;
