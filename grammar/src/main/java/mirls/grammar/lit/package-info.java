/**
 * What the lit test runner reads in a file, and where a file falls into parts: RUN lines, FileCheck
 * directives and {@code split-file} markers. It must not know either language's model or parser.
 */
package mirls.grammar.lit;
