/** What constants cost on each target. It knows nothing of grouping or placement. */
package mirls.passes.hoist.cost;
