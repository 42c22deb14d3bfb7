package mirls.passes.verify.mir.operands;

import mirls.grammar.ir.Metadata;
import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.text.Code;
import mirls.passes.check.Findings;
import mirls.passes.flow.MachineSite;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.OpcodeFlag;

/** Marks a debug location or number that is repeated, missing or of the wrong kind. */
public final class Annotations {
  private static final Code CODE = Code.MIR_ANNOTATION;

  private Annotations() {}

  public static void check(MirScope scope, MachineSite site, Findings findings) {
    boolean located = false;
    String previous = "";
    for (MachineInstruction.Annotation annotation : site.instruction().annotations()) {
      String key = annotation.key().text();
      if (key.equals(previous)) {
        findings.error(site.span(annotation.key()), CODE, "'" + key + "' is given already");
      }
      previous = key;
      if (key.equals("debug-location")
          && annotation.value() instanceof MachineOperand.OfMetadata it) {
        located = true;
        if (!isLocation(scope.symbols().resolve(it.metadata()))) {
          findings.error(site.span(it), CODE, "expected a !DILocation");
        }
      } else if (key.equals("debug-instr-number")
          && annotation.value() instanceof MachineOperand.Immediate number
          && number.value() != 0
          && scope.opcodeOf(site.instruction()).filter(it -> it.is(OpcodeFlag.META)).isPresent()) {
        findings.error(
            site.span(annotation),
            CODE,
            site.opcode() + " emits no code, so debug information cannot refer to it");
      } else if (key.equals("debug-instr-number")
          && annotation.value() instanceof MachineOperand.Immediate it
          && hasDebugInfo(scope)
          && !scope.blamed().add(key + it.value())) {
        findings.error(site.span(it), CODE, "an earlier instruction has the number " + it.value());
      }
    }
    if (!located
        && site.opcode().equals("DBG_VALUE")
        && site.instruction().operands().size() == 4) {
      findings.error(site.opcodeSpan(), CODE, "expected a 'debug-location' on this DBG_VALUE");
    }
  }

  /** An unresolved reference is another rule's concern. */
  private static boolean isLocation(Metadata node) {
    return node instanceof Metadata.Reference
        || (node instanceof Metadata.Specialized it && it.kind().equals("!DILocation"));
  }

  private static boolean hasDebugInfo(MirScope scope) {
    return scope.irSignature().stream()
        .flatMap(it -> it.attachments().stream())
        .anyMatch(attached -> attached.kind().text().equals("!dbg"));
  }
}
