package mirls.passes.driver;

import mirls.passes.check.Check;
import mirls.passes.scope.Scope;

/**
 * A check with its place in the order of blame.
 *
 * @param variesByRelease see {@link Rules#varyingByRelease}
 */
record Rule<S extends Scope, T>(int rank, Stage stage, boolean variesByRelease, Check<S, T> check) {}
