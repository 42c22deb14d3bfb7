package mirls.passes.verify.mir.registers;

import java.util.Collection;
import java.util.List;
import java.util.function.Supplier;
import mirls.grammar.ir.Names;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Word;
import mirls.passes.check.Findings;
import mirls.passes.check.LazyFixes;
import mirls.passes.flow.Mention;
import mirls.passes.flow.MirFlow;
import mirls.passes.flow.RegisterKinds;
import mirls.passes.flow.VirtualRegister;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.RegisterClass;
import mirls.passes.verify.Unknown;

/** Marks a virtual register whose class or type is missing, or is written in two ways. */
public final class VirtualRegisters {
  private static final Code CODE = Code.MIR_VIRTUAL_REGISTER;

  private VirtualRegisters() {}

  public static void check(MirScope scope, VirtualRegister register, Findings findings) {
    RegisterKinds kinds = RegisterKinds.of(scope);
    RegisterKinds.Kind kind = kinds.kindOf(register);
    if (!kind.name().isEmpty()) {
      checkMentions(
          scope, kind, kinds.declaredName(register.name()), register.mentions(), findings);
    } else if (MirFlow.of(scope).isWhole() && scope.function().properties().problems().isEmpty()) {
      reportClassless(scope, register.mentions(), findings);
    }
  }

  private static void reportClassless(MirScope scope, List<Mention> mentions, Findings findings) {
    Mention first = mentions.get(0);
    String name = first.register().name();
    if (mentions.stream().anyMatch(it -> it.register().isDef())) {
      findings.error(
          first.nameSpan(),
          CODE,
          "expected a class or bank after " + name + ", or an entry in 'registers'");
    } else {
      Supplier<Collection<String>> others =
          () ->
              MirFlow.of(scope).virtualRegisters().keySet().stream()
                  .filter(it -> !it.equals(name) && !Names.isNumbered(it))
                  .toList();
      Unknown.reportAmongMany(
          scope,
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
      } else if (register.type() != null && !register.type().isLike(kind.type())) {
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
