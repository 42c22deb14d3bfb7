/** Cuts LLVM IR into pieces, parses those that changed, and lowers them to the model. */
package mirls.grammar.ir.parse;
