/** What a check, a role or a pass may read: one unit, and its module through recorded look-ups. */
package mirls.passes.scope;
