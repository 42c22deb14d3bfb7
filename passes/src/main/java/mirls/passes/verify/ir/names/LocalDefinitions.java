package mirls.passes.verify.ir.names;

import java.util.Objects;
import mirls.grammar.ir.Names;
import mirls.grammar.ir.Type;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Span;
import mirls.grammar.text.Word;
import mirls.passes.check.Findings;
import mirls.passes.check.Fix;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Local;
import mirls.passes.flow.Site;
import mirls.passes.scope.IrScope;

/**
 * Marks a local name that is defined twice, and a number that is out of order.
 *
 * <pre>
 * before: %2 = add ...;  %2 = mul ...
 * after:  %2 = add ...;  %3 = mul ...
 * </pre>
 */
public final class LocalDefinitions {
  private LocalDefinitions() {}

  public static void check(IrScope scope, IrFlow flow, Findings findings) {
    boolean hasRepeats = flow.names().size() < flow.locals().size();
    Local highest = null;
    boolean misnumbered = false;
    for (Local local : flow.locals()) {
      if (local.type() == Type.Simple.VOID && local.site() != null) {
        Span assignment =
            new Span(
                local.span().start(),
                local.site().placed().span().start() + startOfOperation(scope, local.site()));
        Fix fix = Fix.replace("Remove the name " + local.name(), assignment, "");
        // A use says that the type is the slip, and a number may be what others count on from.
        boolean isSpare =
            flow.uses(local.name()).isEmpty() && flow.numberedAfter(local.name()).isEmpty();
        findings.add(
            Diagnostic.error(
                local.span(),
                Code.IR_VOID_RESULT,
                "this instruction yields nothing to call " + local.name()),
            isSpare ? fix.preferred() : fix);
      } else if (!Names.isNumbered(local.name())) {
        if (hasRepeats
            && !local.equals(flow.local(local.name()))
            && !local.name().equals("%\"\"")) {
          findings.error(
              local.span(), Code.IR_REDEFINED, local.name() + " is defined above already");
        }
      } else if (highest == null || Names.number(local.name()) > Names.number(highest.name())) {
        highest = local;
      } else if (!misnumbered
          && Names.number(local.name()) >= 0
          && (flow.isWhole() || highest.isWritten())) {
        misnumbered = true;
        findings.add(
            Diagnostic.error(local.span(), Code.IR_NUMBERING, outOfOrder(local, highest)),
            Renumber.fixes(scope));
      }
    }
  }

  private static int startOfOperation(IrScope scope, Site site) {
    Word result = Objects.requireNonNull(site.instruction().result());
    String text = scope.text(site.placed(), site.instruction());
    String rest = text.substring(text.indexOf('=', result.span().length()) + 1);
    return text.length() - rest.stripLeading().length();
  }

  private static String outOfOrder(Local local, Local highest) {
    String taker =
        highest.isBlock()
            ? "a block without a label"
            : highest.isParameter() ? "a parameter without a name" : "a result without a name";
    return "expected a number above "
        + highest.name()
        + (highest.isWritten() ? "" : ", which " + taker + " has")
        + ", found "
        + local.name();
  }
}
