/**
 * What a rule, a role or a pass may read: one unit, and its module through recorded look-ups. It
 * must not know who reads it.
 */
package mirls.passes.scope;
