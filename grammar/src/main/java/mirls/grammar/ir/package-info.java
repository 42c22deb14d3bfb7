/**
 * The model of LLVM IR: immutable records with exact spans. It must not know the parser, MIR or any
 * target.
 */
package mirls.grammar.ir;
