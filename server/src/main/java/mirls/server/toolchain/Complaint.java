package mirls.server.toolchain;

import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Span;
import mirls.passes.tables.TargetSpec;

/**
 * A message of LLVM, put in its place.
 *
 * @param subject the text that it is about: an error of our own in there is taken to be the same
 */
record Complaint(Diagnostic diagnostic, Span subject) {
  static final Code PARSE = Code.LLVM_PARSE;
  static final Code VERIFY = Code.LLVM_VERIFY;

  static Complaint verifier(Span span, Span subject, String message) {
    return new Complaint(Diagnostic.error(span, VERIFY, message), subject);
  }

  /** For what only one of several RUN lines' targets rejects. */
  Complaint onlyFor(TargetSpec target) {
    String name = String.join(" ", ModuleInput.options(target));
    return new Complaint(
        Diagnostic.warning(
            diagnostic.span(), diagnostic.code(), diagnostic.message() + " (with " + name + ")"),
        subject);
  }

  Complaint shift(int distance) {
    return new Complaint(diagnostic.shift(distance), subject.shift(distance));
  }
}
