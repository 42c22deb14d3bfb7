/** What an AMDGPU can encode. It knows opcodes and values, but no function and no source text. */
package mirls.passes.fold.gpu;
