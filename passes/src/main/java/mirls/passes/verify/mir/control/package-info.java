/** Blocks, branches, PHIs and call frames. It must not know register classes or liveness. */
package mirls.passes.verify.mir.control;
