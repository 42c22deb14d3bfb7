package mirls.passes.verify.mir;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import mirls.grammar.ir.Names;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.mir.Yaml;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Word;
import mirls.passes.check.Findings;
import mirls.passes.check.LazyFixes;
import mirls.passes.flow.Mention;
import mirls.passes.flow.MirFlow;
import mirls.passes.flow.RegisterKinds;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.RegisterClass;
import mirls.passes.verify.Unknown;

/** Marks a virtual register whose class or type is missing, or is written in two ways. */
final class VirtualRegisters {
  private static final Code CODE = Code.MIR_VIRTUAL_REGISTER;

  private VirtualRegisters() {}

  static void check(MirScope scope, Findings findings) {
    checkSection(scope, findings);
    MirFlow flow = MirFlow.of(scope);
    RegisterKinds kinds = RegisterKinds.of(scope);
    boolean whole = flow.isWhole() && scope.function().properties().problems().isEmpty();
    flow.virtualRegisters()
        .forEach(
            (name, mentions) -> {
              RegisterKinds.Kind kind = kinds.kindOf(name);
              if (!kind.name().isEmpty()) {
                checkMentions(scope, kind, kinds.declaredName(name), mentions, findings);
              } else if (whole) {
                reportClassless(flow, mentions, findings);
              }
            });
  }

  private static void checkSection(MirScope scope, Findings findings) {
    Placed<Yaml.Entry> section = scope.entry("registers").orElse(null);
    if (section == null) {
      return;
    }
    Set<String> seen = new HashSet<>();
    for (Yaml item : section.node().value().items()) {
      item.get("id")
          .filter(id -> !seen.add(id.text()))
          .ifPresent(
              id ->
                  findings.error(
                      section.span(id),
                      Code.MIR_REDEFINED,
                      "%" + id.text() + " is defined above already"));
    }
  }

  private static void reportClassless(MirFlow flow, List<Mention> mentions, Findings findings) {
    Mention first = mentions.get(0);
    String name = first.register().name();
    if (mentions.stream().anyMatch(it -> it.register().isDef())) {
      findings.error(
          first.nameSpan(),
          CODE,
          "expected a class or bank after " + name + ", or an entry in 'registers'");
    } else {
      List<String> others =
          flow.virtualRegisters().keySet().stream()
              .filter(it -> !it.equals(name) && !Names.isNumbered(it))
              .toList();
      Unknown.report(
          findings,
          Diagnostic.error(
              first.nameSpan(), Code.MIR_UNDEFINED, "this function defines no " + name),
          name,
          others);
    }
  }

  private static void checkMentions(
      MirScope scope,
      RegisterKinds.Kind kind,
      String declared,
      List<Mention> mentions,
      Findings findings) {
    boolean kindIsSet = !declared.isEmpty();
    RegisterClass registerClass = kind.registerClass();
    if (registerClass != null && !registerClass.isAllocatable()) {
      findings.error(
          mentions.get(0).span(),
          CODE,
          "no virtual register can be of " + kind.name() + ", which is not allocatable");
    }
    for (Mention mention : mentions) {
      MachineOperand.Register register = mention.register();
      Word written = register.registerClass();
      kindIsSet |= written != null;
      if (written != null && !written.text().equals(kind.name())) {
        findings.add(
            Diagnostic.error(
                mention.site().span(written),
                CODE,
                register.name() + " is a " + kind.name() + " already, not a " + written.text()),
            new LazyFixes(() -> ChangeClass.toEither(scope, mention, written)));
        return;
      } else if (register.type() != null && !register.type().equals(kind.type())) {
        findings.error(
            mention.span(),
            CODE,
            register.name() + " has the type " + kind.type() + " already, not " + register.type());
        return;
      } else if (register.isDef() && register.type() == null && kind.isGeneric() && kindIsSet) {
        findings.error(
            mention.span(),
            CODE,
            "expected a type such as '(s32)' on the definition of a generic register");
        return;
      }
    }
  }
}
