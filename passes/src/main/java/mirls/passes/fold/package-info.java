/**
 * AMDGPU's si-fold-operands in the editor: hints, fixes, hover notes and the rules of encoding. It
 * only presents what {@code rewrite} and {@code legality} find, and decides no fold itself.
 */
package mirls.passes.fold;
