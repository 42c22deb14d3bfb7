package mirls.passes.statepoint;

import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Severity;
import mirls.grammar.text.Span;
import mirls.passes.check.Findings;
import mirls.passes.check.Fix;
import mirls.passes.roles.StackMaps;

/**
 * Marks flag bits that mean nothing, in either language.
 *
 * <pre>
 * before: 2, 66
 * after:  2, 2
 * </pre>
 */
final class UnknownFlags {
  private UnknownFlags() {}

  static void report(long flags, Span span, Severity severity, Findings findings) {
    long known = flags & StackMaps.KNOWN_FLAGS;
    if (known != flags) {
      String message =
          "expected flags made of 1 (GCTransition) and 2 (DeoptLiveIn), found " + flags;
      findings.add(
          new Diagnostic(span, severity, "statepoint.flags", message),
          Fix.replace("Clear the unknown flag bits, leaving " + known, span, Long.toString(known)));
    }
  }
}
