/** The pass {@code consthoist}, with its hints. It reports no fault of the IR itself. */
package mirls.passes.hoist;
