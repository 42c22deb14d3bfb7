/** The general verifiers. They must not know any pass, or how their rules are run. */
package mirls.passes.verify;
