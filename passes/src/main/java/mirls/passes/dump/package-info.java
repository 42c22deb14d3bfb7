/**
 * The findings of a dump as a whole: where the verifier's reports belong, and after which pass a
 * finding first appears. It must not know the rules, or how a section is checked.
 */
package mirls.passes.dump;
