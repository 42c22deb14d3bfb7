/**
 * Cuts LLVM IR into pieces, parses those that changed, and lowers them to the model. It must not
 * know MIR, nor what holds the IR: it is given a range of text.
 */
package mirls.grammar.ir.parse;
