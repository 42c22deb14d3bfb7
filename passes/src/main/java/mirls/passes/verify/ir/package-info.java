/** What LLVM's IR parser and verifier reject, beyond syntax. It must not know machine code. */
package mirls.passes.verify.ir;
