/**
 * Carries a pass's changes over to the user's text, as a three-way merge of that text with LLVM's
 * prints before and after the pass. The merge may guess, for LLVM then checks what it made. It must
 * not know how LLVM is started.
 */
package mirls.server.toolchain.merge;
