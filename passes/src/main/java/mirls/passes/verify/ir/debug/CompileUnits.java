package mirls.passes.verify.ir.debug;

import java.util.List;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.Metadata;
import mirls.grammar.ir.Symbols;
import mirls.grammar.text.Code;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Word;
import mirls.passes.check.Findings;
import mirls.passes.scope.IrScope;
import mirls.passes.verify.ir.metadata.MetadataNodes;

/** Marks a list of compile units that holds something else, and a unit that it lacks. */
public final class CompileUnits {
  static final String LIST = "!llvm.dbg.cu";
  private static final NodeKinds UNITS = NodeKinds.named("units");

  private CompileUnits() {}

  public static void check(
      IrScope scope, Placed<Entity.MetadataDefinition> placed, Findings findings) {
    Word name = placed.node().name();
    if (name.text().equals(LIST)) {
      DebugReferences.checkList(scope, placed.with(placed.node().node()), UNITS, findings);
    } else if (name.text().startsWith("!llvm.dbg.")) {
      findings.warning(
          placed.span(name),
          Code.IR_METADATA,
          "of the names that start with !llvm.dbg., LLVM takes only " + LIST);
    } else if (placed.node().node() instanceof Metadata.Specialized node
        && node.kind().equals("!DICompileUnit")
        && DebugNodes.error(node).isEmpty()
        && isLeftOut(scope, name.text())) {
      findings.warning(
          placed.span(name),
          Code.IR_METADATA,
          "expected this compile unit to be listed in " + LIST);
    }
  }

  /** A list with something else in it has the fault already. */
  private static boolean isLeftOut(IrScope scope, String unit) {
    Symbols symbols = scope.symbols();
    List<Metadata> listed = MetadataNodes.listed(symbols, LIST);
    return !scope.environment().isDumped()
        && listed.stream()
            .noneMatch(
                it -> it instanceof Metadata.Reference reference && reference.name().equals(unit))
        && !(symbols.find(LIST) instanceof Entity.Broken)
        && listed.stream()
            .allMatch(
                it ->
                    symbols.resolve(it) instanceof Metadata.Specialized node
                        && node.kind().equals("!DICompileUnit"))
        && NodeKinds.isVerified(scope);
  }
}
