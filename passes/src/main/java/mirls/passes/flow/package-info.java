/** Control flow, dominance and def-use for both languages. It judges nothing and edits nothing. */
package mirls.passes.flow;
