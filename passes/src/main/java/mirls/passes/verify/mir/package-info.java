/** What LLVM's MIR parser and machine verifier reject, beyond syntax. It knows no pass. */
package mirls.passes.verify.mir;
