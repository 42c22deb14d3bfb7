/**
 * AMDGPU's si-fold-operands in the editor: hints, fixes, hover notes and the rules of encoding. It
 * presents what {@code rewrite} and {@code legality} find, and must not know how a fold is decided.
 */
package mirls.passes.fold;
