/** The model of LLVM IR: immutable records with exact spans. Knows no parser. */
package mirls.grammar.ir;
