package mirls.passes.verify.ir.globals;

import java.util.List;
import java.util.regex.Pattern;
import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.Entity;
import mirls.grammar.text.Code;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Word;
import mirls.passes.check.Findings;
import mirls.passes.roles.ir.DeclaredFunction;
import mirls.passes.scope.IrScope;

/**
 * Marks a private symbol that gives a comdat its name, as COFF needs a symbol table entry for that.
 */
public final class ComdatKeys {
  private static final Pattern COFF =
      Pattern.compile(
          ".*-(windows|win32|mingw32|cygwin|uefi)(?!.*(elf|macho)$).*|.*coff(?<!xcoff)");

  private ComdatKeys() {}

  public static void ofGlobal(IrScope scope, Placed<Entity.Global> placed, Findings findings) {
    check(scope, placed.node().name(), placed.node().prefixes(), findings);
  }

  public static void ofFunction(IrScope scope, DeclaredFunction header, Findings findings) {
    check(scope, header.signature().name(), header.signature().prefixes(), findings);
  }

  private static void check(IrScope scope, Word name, List<Attribute> prefixes, Findings findings) {
    Attribute linkage = Attribute.find(prefixes, "private").orElse(null);
    if (linkage != null
        && scope.symbols().find("$" + name.text().substring(1)) instanceof Entity.Comdat
        && scope.symbols().property("triple").filter(COFF.asMatchPredicate()).isPresent()) {
      findings.error(
          scope.entity().span(linkage),
          Code.IR_LINKAGE,
          "in COFF, the symbol that a comdat is named after cannot be 'private'");
    }
  }
}
