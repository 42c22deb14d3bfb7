package mirls.passes.verify.ir.debug;

import java.util.List;
import java.util.Set;
import mirls.grammar.ir.Metadata;
import mirls.grammar.ir.Statement;
import mirls.grammar.text.Code;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Word;
import mirls.grammar.text.Wording;
import mirls.passes.check.Findings;
import mirls.passes.scope.IrScope;
import mirls.passes.verify.ir.metadata.MetadataNodes;

/** Marks a debug record with too few or too many arguments, or with one of the wrong kind. */
public final class DebugRecordArguments {
  private DebugRecordArguments() {}

  public static void check(IrScope scope, Placed<Statement.DebugRecord> placed, Findings findings) {
    Word name = placed.node().kind();
    List<String> kinds = List.copyOf(DebugReferences.TABLE.get("record" + name.text()));
    List<Metadata> arguments = placed.node().arguments();
    if (kinds.size() != arguments.size()) {
      if (!kinds.isEmpty()) {
        findings.error(
            placed.span(name),
            Code.IR_METADATA,
            "expected " + Wording.count(kinds.size(), "argument") + ", found " + arguments.size());
      }
      return;
    }
    for (int index = 0; index < kinds.size(); index++) {
      String kind = kinds.get(index);
      if (kind.startsWith("!")) {
        kind = kind.contains(":") ? kind.substring(0, kind.indexOf(':')) : kind;
        Metadata argument = arguments.get(index);
        if (MetadataNodes.isNode(argument)) {
          DebugReferences.check(scope.symbols(), placed.with(argument), Set.of(kind), findings);
        } else {
          findings.error(
              placed.span(argument),
              Code.IR_METADATA,
              "expected a " + kind + ", found " + MetadataNodes.describe(argument));
        }
      }
    }
  }
}
