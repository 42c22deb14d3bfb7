package mirls.passes.driver;

import mirls.passes.check.Check;
import mirls.passes.scope.Scope;

/** A check with its place in the order of blame. */
record Rule<S extends Scope, T>(int rank, Stage stage, Check<S, T> check) {}
