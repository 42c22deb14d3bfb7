/** What constants cost on each target. It must not know grouping or placement. */
package mirls.passes.hoist.cost;
