/**
 * The model of Machine IR: immutable records with exact spans. It must not know the parser or any
 * target, so opcodes and registers are only names.
 */
package mirls.grammar.mir;
