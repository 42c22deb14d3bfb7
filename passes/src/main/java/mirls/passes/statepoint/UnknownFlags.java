package mirls.passes.statepoint;

import java.util.List;
import java.util.stream.LongStream;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Severity;
import mirls.grammar.text.Span;
import mirls.passes.check.Findings;
import mirls.passes.check.Fix;
import mirls.passes.roles.stackmap.StackMaps;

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
          new Diagnostic(span, severity, Code.STATEPOINT_FLAGS, message), fixes(span, known));
    }
  }

  /** A 4 is as likely a mistyped 3 as a 0 with a stray bit, so every value is on offer. */
  private static List<Fix> fixes(Span span, long known) {
    return LongStream.concat(LongStream.of(known), LongStream.rangeClosed(0, StackMaps.KNOWN_FLAGS))
        .distinct()
        .mapToObj(
            flags ->
                Fix.replace(
                    (flags == known ? "Clear the unknown flag bits, leaving " : "Set the flags to ")
                        + StackMaps.describeFlags(flags),
                    span,
                    Long.toString(flags)))
        .toList();
  }
}
