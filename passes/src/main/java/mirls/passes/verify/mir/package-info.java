/** What LLVM's MIR parser and machine verifier reject, beyond syntax. It must not know any pass. */
package mirls.passes.verify.mir;
