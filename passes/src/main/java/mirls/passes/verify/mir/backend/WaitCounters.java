package mirls.passes.verify.mir.backend;

import mirls.passes.flow.MachineSite;
import mirls.grammar.text.Wording;
import mirls.passes.verify.Unknown;
import mirls.passes.scope.MirScope;
import mirls.grammar.text.Code;
import java.util.Optional;
import mirls.passes.tables.Subtarget;
import mirls.passes.roles.backend.NamedCounters;
import mirls.passes.check.Findings;
import mirls.grammar.text.Span;
import mirls.grammar.text.Diagnostic;

/**
 * Marks a named counter that its wait lacks, or whose value it cannot hold.
 *
 * <pre>
 * before: S_WAITCNT .Expcnt_9
 * after:  S_WAITCNT .Expcnt_6
 * </pre>
 */
public final class WaitCounters {
  private WaitCounters() {}

  public static void check(MirScope scope, MachineSite site, Subtarget subtarget, Findings findings) {
    NamedCounters.of(site.instruction(), Optional.of(subtarget)).ifPresent(counters -> check(site, counters, findings));
  }

  private static void check(MachineSite site, NamedCounters counters, Findings findings) {
    int start = site.span(counters.operand()).end() - counters.operand().name().length();
    for (NamedCounters.Count count : counters.counts()) {
      Span name = new Span(start, start + count.name().length());
      Integer limit = counters.limits().get(count.name());
      if (limit == null) {
        String message = site.opcode() + " has no counter " + Wording.quote(count.name());
        Unknown.report(findings, Diagnostic.warning(name, Code.SYNTAX_UNKNOWN_WORD, message), count.name(), counters.limits().keySet());
        return;
      }
      start = name.end() + 1 + count.value().length() + 1;
      if (!count.value().matches("\\d{1,9}") || Integer.parseInt(count.value()) > limit) {
        findings.error(count.value().isEmpty() ? name : new Span(name.end() + 1, start - 1), Code.SYNTAX_EXPECTED,
            "expected a number from 0 to " + limit + " after " + count.name() + "_");
        return;
      }
    }
  }
}
