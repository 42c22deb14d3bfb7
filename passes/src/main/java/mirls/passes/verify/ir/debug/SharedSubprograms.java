package mirls.passes.verify.ir.debug;

import java.util.HashMap;
import java.util.Map;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.FunctionDefinition;
import mirls.grammar.ir.IrModule;
import mirls.grammar.ir.Metadata;
import mirls.grammar.ir.Signature;
import mirls.grammar.text.Code;
import mirls.grammar.text.Placed;
import mirls.passes.check.Findings;

/** Marks a function whose subprogram is that of another function too. */
public final class SharedSubprograms {
  private SharedSubprograms() {}

  public static void check(IrModule module, Findings findings) {
    if (module.find(CompileUnits.LIST) == null) {
      return;
    }
    Map<String, String> owners = new HashMap<>();
    for (Placed<Entity> placed : module.globals(name -> true)) {
      Signature signature = placed.node() instanceof FunctionDefinition it ? it.signature() : null;
      if (signature != null
          && DebugAttachments.among(signature.attachments())
              instanceof Metadata.Reference subprogram) {
        String first = owners.putIfAbsent(subprogram.name(), signature.name().text());
        if (first != null
            && module.resolve(subprogram) instanceof Metadata.Specialized node
            && node.distinct()
            && node.kind().equals("!DISubprogram")) {
          findings.warning(
              placed.span(subprogram),
              Code.IR_METADATA,
              subprogram.name() + " is the subprogram of " + first + " already");
        }
      }
    }
  }
}
