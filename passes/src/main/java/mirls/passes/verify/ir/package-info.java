/** What LLVM's IR parser and verifier reject, beyond syntax. It knows no machine code. */
package mirls.passes.verify.ir;
