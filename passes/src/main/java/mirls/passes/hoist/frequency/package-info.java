/** Estimates how often each block of IR runs. It knows no constant and no target. */
package mirls.passes.hoist.frequency;
