package mirls.passes.verify.ir.globals;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.Entity;
import mirls.grammar.text.Code;
import mirls.grammar.text.Placed;
import mirls.passes.check.Findings;
import mirls.passes.roles.ir.DeclaredFunction;
import mirls.passes.scope.IrScope;

/** Marks a visibility or a DLL storage class that the linkage rules out. */
public final class Visibilities {
  private static final Map<String, List<String>> RIVALS =
      Map.of(
          "hidden", List.of("private", "internal"),
          "protected", List.of("private", "internal"),
          "dllexport", List.of("private", "internal", "hidden"),
          "dllimport", List.of("private", "internal", "hidden", "protected", "dso_local"));

  private Visibilities() {}

  public static void ofGlobal(IrScope scope, Placed<Entity.Global> placed, Findings findings) {
    check(scope, placed.node().prefixes(), placed.node().value() != null, findings);
  }

  public static void ofFunction(IrScope scope, DeclaredFunction header, Findings findings) {
    check(scope, header.signature().prefixes(), header.isDefinition(), findings);
  }

  private static void check(
      IrScope scope, List<Attribute> prefixes, boolean defined, Findings findings) {
    Set<String> words = prefixes.stream().map(Attribute::name).collect(Collectors.toSet());
    for (Attribute prefix : prefixes) {
      for (String rival : RIVALS.getOrDefault(prefix.name(), List.of())) {
        if (words.contains(rival)) {
          findings.error(
              scope.entity().span(prefix),
              Code.IR_LINKAGE,
              "a symbol that is '" + rival + "' cannot be '" + prefix.name() + "'");
        }
      }
      if (prefix.name().equals("dllimport") && defined && !words.contains("available_externally")) {
        findings.error(
            scope.entity().span(prefix), Code.IR_LINKAGE, "a definition cannot be 'dllimport'");
      }
    }
  }
}
