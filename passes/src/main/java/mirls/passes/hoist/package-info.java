/** The pass {@code consthoist}, with its hints. It must not know the faults of the IR itself. */
package mirls.passes.hoist;
