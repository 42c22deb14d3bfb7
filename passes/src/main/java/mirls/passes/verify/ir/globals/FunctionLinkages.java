package mirls.passes.verify.ir.globals;

import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.Vocabulary;
import mirls.grammar.text.Code;
import mirls.passes.check.Findings;
import mirls.passes.roles.ir.DeclaredFunction;
import mirls.passes.scope.IrScope;

/** Marks a linkage that a function's declaration or definition cannot have. */
public final class FunctionLinkages {
  private FunctionLinkages() {}

  public static void check(IrScope scope, DeclaredFunction header, Findings findings) {
    for (Attribute prefix : header.signature().prefixes()) {
      String word = prefix.name();
      if (Vocabulary.of("linkage").contains(word)
          && !word.equals("external")
          && (word.equals("appending")
              || word.equals("common")
              || header.isDefinition() == word.equals("extern_weak"))) {
        String kind = header.isDefinition() ? "definition" : "declaration";
        findings.error(
            header.span(prefix),
            Code.IR_LINKAGE,
            "a function's " + kind + " cannot be '" + word + "'");
      }
    }
  }
}
