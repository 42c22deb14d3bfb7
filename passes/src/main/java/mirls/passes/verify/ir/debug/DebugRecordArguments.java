package mirls.passes.verify.ir.debug;

import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import mirls.grammar.ir.Metadata;
import mirls.grammar.ir.Statement;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Severity;
import mirls.grammar.text.Word;
import mirls.grammar.text.Wording;
import mirls.passes.check.Findings;
import mirls.passes.roles.ir.IrCall;
import mirls.passes.scope.IrScope;
import mirls.passes.verify.ir.metadata.MetadataNodes;

/**
 * Marks a debug record, or a call that stands for one, with an argument that is missing or of the
 * wrong kind.
 */
public final class DebugRecordArguments {
  private static final Map<String, NodeKinds> KINDS = new ConcurrentHashMap<>();

  private DebugRecordArguments() {}

  public static void check(IrScope scope, Placed<Statement.DebugRecord> placed, Findings findings) {
    Word name = placed.node().kind();
    int expected = DebugUse.rolesOf(name.text()).size();
    int found = placed.node().arguments().size();
    if (expected > 0 && expected != found) {
      findings.error(
          placed.span(name),
          Code.IR_METADATA,
          "expected " + Wording.count(expected, "argument") + ", found " + found);
    }
    DebugUse.of(placed).ifPresent(use -> check(scope, use, Severity.ERROR, findings));
  }

  public static void inCall(IrScope scope, IrCall site, Findings findings) {
    if (DebugUse.kindOf(site.call()).isEmpty()) {
      return;
    }
    int expected = DebugUse.rolesOf(DebugUse.kindOf(site.call())).size() - 1;
    if (DebugUse.argumentsOf(site.call()).size() != expected) {
      findings.warning(
          site.span(site.call().callee()),
          Code.IR_METADATA,
          "expected "
              + Wording.count(expected, "argument")
              + ", found "
              + site.call().arguments().size());
    } else if (DebugAttachments.among(site.instruction().attachments()) == null
        && NodeKinds.isVerified(scope)) {
      findings.warning(
          site.span(site.call().callee()), Code.IR_METADATA, "expected a !dbg on this call");
    }
    DebugUse.of(site.placed()).ifPresent(use -> check(scope, use, Severity.WARNING, findings));
  }

  /** Only a record has nodes in its syntax, so the severity of finding something else differs. */
  private static void check(IrScope scope, DebugUse use, Severity ofNoNode, Findings findings) {
    Iterator<Metadata> arguments = use.arguments().iterator();
    for (String role : DebugUse.rolesOf(use.kind())) {
      Placed<Metadata> argument = use.owner().with(arguments.next());
      if (!role.startsWith("!")) {
        if (!mayBeValue(scope.symbols().resolve(argument.node()), role.equals("value"))) {
          findings.warning(
              argument.span(),
              Code.IR_METADATA,
              "expected a type and a value, or !{}, found "
                  + MetadataNodes.describe(scope.symbols().resolve(argument.node())));
          return;
        }
        continue;
      }
      NodeKinds kinds =
          KINDS.computeIfAbsent(role, it -> new NodeKinds(List.of(it.split(":", -1)[0])));
      if (!MetadataNodes.isNode(argument.node())) {
        findings.add(
            new Diagnostic(
                argument.span(),
                ofNoNode,
                Code.IR_METADATA,
                "expected a " + kinds + ", found " + MetadataNodes.describe(argument.node())));
        return;
      } else if (!DebugReferences.check(scope, argument, kinds, findings)) {
        return;
      }
    }
    DebugVariables.check(scope, use, findings);
  }

  private static boolean mayBeValue(Metadata node, boolean takesList) {
    return node instanceof Metadata.OfValue
        || node instanceof Metadata.Reference
        || (node instanceof Metadata.Tuple tuple && tuple.elements().isEmpty())
        || (node instanceof Metadata.Specialized it
            && (it.fields().isEmpty() || (takesList && it.kind().equals("!DIArgList"))));
  }
}
