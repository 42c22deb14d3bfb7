/** What the lit test runner reads in a file: RUN lines and the parts of {@code split-file}. */
package mirls.grammar.lit;
