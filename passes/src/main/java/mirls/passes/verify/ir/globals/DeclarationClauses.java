package mirls.passes.verify.ir.globals;

import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.Operand;
import mirls.grammar.text.Code;
import mirls.passes.check.Findings;
import mirls.passes.roles.ir.DeclaredFunction;
import mirls.passes.scope.IrScope;

/** Marks a clause of a declaration that only a definition can have. */
public final class DeclarationClauses {
  private DeclarationClauses() {}

  public static void check(IrScope scope, DeclaredFunction header, Findings findings) {
    if (header.isDefinition()) {
      return;
    }
    Attribute.find(header.signature().suffixes(), "comdat")
        .ifPresent(
            it ->
                findings.error(
                    header.span(it), Code.IR_LINKAGE, "a declaration cannot be in a comdat"));
    Operand personality = header.signature().data().get("personality");
    if (personality != null) {
      findings.error(
          header.span(personality), Code.IR_LINKAGE, "a declaration cannot have a personality");
    }
  }
}
