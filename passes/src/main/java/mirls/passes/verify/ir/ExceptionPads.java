package mirls.passes.verify.ir;

import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Signature;
import mirls.grammar.ir.Type;
import mirls.grammar.text.Code;
import mirls.grammar.text.Span;
import mirls.grammar.text.Word;
import mirls.passes.check.Findings;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Site;
import mirls.passes.scope.IrScope;
import mirls.passes.types.Constants;
import mirls.passes.types.Types;

/** Marks an exception pad that is misplaced, and an edge that enters or misses one wrongly. */
final class ExceptionPads {
  private ExceptionPads() {}

  static void check(IrScope scope, Findings findings) {
    IrFlow flow = IrFlow.of(scope);
    Signature signature = scope.signature();
    if (signature == null || !flow.hasSoundGraph()) {
      return;
    }
    BitSet pads = new BitSet();
    flow.blocks().forEach(block -> pads.set(block.index(), block.isExceptionPad()));
    Type exception = null;
    boolean lacksPersonality = !signature.data().containsKey("personality");
    for (Site site : flow.sites()) {
      Opcode opcode = site.opcode();
      if (lacksPersonality && (opcode.isExceptionPad() || opcode == Opcode.RESUME)) {
        lacksPersonality = false;
        report(
            findings,
            site.opcodeSpan(),
            "expected a 'personality' in the header of a function with a " + opcode.keyword());
      } else if (opcode.isExceptionPad()
          && !flow.blocks().get(site.block()).firstNonPhi().equals(Optional.of(site))) {
        report(
            findings,
            site.opcodeSpan(),
            "a " + opcode.keyword() + " comes first in its block, after any phis");
      } else if (opcode == Opcode.LANDINGPAD) {
        checkClauses(site, findings);
      } else if (opcode.isTerminator()) {
        checkEdges(flow, site, pads, findings);
      }
      Funclets.check(flow, site, findings);
      if (opcode == Opcode.LANDINGPAD || opcode == Opcode.RESUME) {
        Type type =
            opcode == Opcode.RESUME
                ? site.instruction().operands().get(0).type()
                : Objects.requireNonNull(site.instruction().type()).type();
        exception = exception == null ? type : exception;
        if (!Types.of(scope).same(exception, type)) {
          report(
              findings,
              site.opcodeSpan(),
              "expected "
                  + exception
                  + ", as in this function's first landingpad or resume, found "
                  + type);
        }
      }
      if (opcode.isExceptionPad() && site.block() == 0) {
        report(
            findings, site.opcodeSpan(), "the entry block cannot start with a " + opcode.keyword());
      }
    }
  }

  private static void checkClauses(Site pad, Findings findings) {
    List<Attribute> kinds =
        pad.instruction().modifiers().stream().filter(it -> !it.name().equals("cleanup")).toList();
    if (pad.instruction().modifiers().isEmpty()) {
      report(findings, pad.opcodeSpan(), "expected 'cleanup', 'catch' or 'filter' after the type");
    }
    for (int index = 0; index < kinds.size(); index++) {
      Operand clause = pad.instruction().operands().get(index);
      boolean filters = kinds.get(index).name().equals("filter");
      if (!(clause.type() instanceof Type.Named)
          && filters != clause.type() instanceof Type.Array) {
        report(
            findings,
            pad.span(clause),
            filters ? "'filter' takes an array" : "'catch' takes no array");
      } else if (!filters
          && !(clause.type() instanceof Type.Pointer || clause.type() instanceof Type.Named)) {
        report(findings, pad.span(clause), "'catch' takes a pointer");
      } else if (!Constants.isConstant(clause.value())) {
        report(findings, pad.span(clause), "expected a constant in this clause");
      }
    }
  }

  private static void checkEdges(IrFlow flow, Site terminator, BitSet pads, Findings findings) {
    List<Word> targets = terminator.instruction().blocks();
    Opcode opcode = terminator.opcode();
    for (int index = 0; index < targets.size(); index++) {
      Word target = targets.get(index);
      boolean unwinds =
          opcode == Opcode.CATCHSWITCH
              || opcode == Opcode.CLEANUPRET
              || (opcode == Opcode.INVOKE && index == 1);
      if (unwinds != pads.get(flow.blockIndex(target.text()))) {
        report(
            findings,
            terminator.span(target),
            unwinds
                ? "expected " + target.text() + " to start with a landingpad or another pad"
                : "only unwinding may lead to " + target.text() + ", which starts with a pad");
      }
    }
  }

  private static void report(Findings findings, Span span, String message) {
    findings.error(span, Code.IR_EXCEPTION_PAD, message);
  }
}
