/** What an AMDGPU can encode. It must not know any function or source text. */
package mirls.passes.fold.gpu;
