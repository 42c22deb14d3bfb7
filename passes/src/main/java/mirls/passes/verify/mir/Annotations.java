package mirls.passes.verify.mir;

import java.util.HashSet;
import java.util.Set;
import mirls.grammar.ir.Metadata;
import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.mir.MemoryOperand;
import mirls.grammar.text.Code;
import mirls.passes.check.Findings;
import mirls.passes.flow.MachineSite;
import mirls.passes.flow.MirFlow;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.MachineOpcode;
import mirls.passes.tables.OpcodeFlag;

/** Marks a memory operand, debug location or number that does not suit its instruction. */
final class Annotations {
  private static final Code CODE = Code.MIR_ANNOTATION;

  private Annotations() {}

  static void check(MirScope scope, Findings findings) {
    Set<Long> numbers = new HashSet<>();
    for (MachineSite site : MirFlow.of(scope).sites()) {
      MachineInstruction instruction = site.instruction();
      scope
          .target()
          .opcode(site.opcode())
          .ifPresent(opcode -> checkAgainstOpcode(site, opcode, findings));
      boolean located = false;
      String previous = "";
      for (MachineInstruction.Annotation annotation : instruction.annotations()) {
        if (annotation.key().text().equals(previous)) {
          findings.error(site.span(annotation.key()), CODE, "'" + previous + "' is given already");
        }
        previous = annotation.key().text();
        if (annotation.key().text().equals("debug-location")
            && annotation.value() instanceof MachineOperand.OfMetadata it) {
          located = true;
          if (!isLocation(scope.symbols().resolve(it.metadata()))) {
            findings.error(site.span(it), CODE, "expected a !DILocation");
          }
        } else if (annotation.key().text().equals("debug-instr-number")
            && annotation.value() instanceof MachineOperand.Immediate it
            && !numbers.add(it.value())
            && hasDebugInfo(scope)) {
          findings.error(
              site.span(it), CODE, "an earlier instruction has the number " + it.value());
        }
      }

      if (!located && site.opcode().equals("DBG_VALUE") && instruction.operands().size() == 4) {
        findings.error(site.opcodeSpan(), CODE, "expected a 'debug-location' on this DBG_VALUE");
      }
    }
  }

  private static void checkAgainstOpcode(
      MachineSite site, MachineOpcode opcode, Findings findings) {
    if (site.instruction().has("noconvergent") && !opcode.is(OpcodeFlag.CONVERGENT)) {
      findings.error(site.opcodeSpan(), CODE, "only a convergent opcode takes 'noconvergent'");
    }
    // Bundles and inline assembly take these properties from their contents.
    if (site.opcode().equals("BUNDLE")
        || site.opcode().startsWith("INLINEASM")
        || site.instruction().memoryOperands().isEmpty()
        || site.bundled()) {
      return;
    }
    for (MemoryOperand access : site.instruction().memoryOperands()) {
      if (access.loads() && !opcode.is(OpcodeFlag.MAY_LOAD)) {
        findings.error(site.span(access), CODE, opcode.name() + " does not load");
      } else if (access.stores() && !opcode.is(OpcodeFlag.MAY_STORE)) {
        findings.error(site.span(access), CODE, opcode.name() + " does not store");
      }
    }
  }

  /** An unresolved reference is another check's concern. */
  private static boolean isLocation(Metadata node) {
    return node instanceof Metadata.Reference
        || (node instanceof Metadata.Specialized it && it.kind().equals("!DILocation"));
  }

  private static boolean hasDebugInfo(MirScope scope) {
    return scope
        .irSignature()
        .filter(
            it ->
                it.attachments().stream()
                    .anyMatch(attached -> attached.kind().text().equals("!dbg")))
        .isPresent();
  }
}
