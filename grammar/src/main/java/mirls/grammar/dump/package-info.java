/**
 * What LLVM's tools print while they work: pass dumps and the machine verifier's reports, within
 * any log. An index of sections is made without parsing them. It must not know what a pass does, or
 * how two copies of a function differ.
 */
package mirls.grammar.dump;
