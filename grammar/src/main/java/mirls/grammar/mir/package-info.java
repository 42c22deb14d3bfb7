/** The model of Machine IR: immutable records with exact spans. Knows no parser and no target. */
package mirls.grammar.mir;
