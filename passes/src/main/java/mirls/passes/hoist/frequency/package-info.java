/** Estimates how often each block of IR runs. It must not know any constant or target. */
package mirls.passes.hoist.frequency;
