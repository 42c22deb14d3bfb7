package mirls.passes.fold.draft;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import mirls.grammar.mir.RegisterFlag;
import mirls.grammar.text.Edit;
import mirls.grammar.text.LineEdits;
import mirls.grammar.text.Placed;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import mirls.passes.flow.MachineBlock;
import mirls.passes.tables.RegisterClass;

/** The smallest edits that make the source say what a draft says. */
public final class DraftEdits {
  private final SourceText source;
  private final DraftPrinter printer;
  private final Function<Inst, Optional<String>> reasons;
  private final List<Edit> edits = new ArrayList<>();

  private DraftEdits(Draft draft, Function<Inst, Optional<String>> reasons) {
    this.source = draft.scope().source();
    this.printer = new DraftPrinter(draft);
    this.reasons = reasons;
  }

  /** An instruction has no reason of its own if it only follows a change to its registers. */
  public static List<Edit> of(Draft draft, Function<Inst, Optional<String>> reasons) {
    DraftEdits made = new DraftEdits(draft, reasons);
    draft.registers().forEach(made::redeclare);
    draft.blocks().forEach(made::add);
    draft.written().forEach(made::update);
    made.edits.sort(Comparator.comparingInt(edit -> edit.span().start()));
    return made.edits;
  }

  private void redeclare(Reg reg) {
    RegisterClass now = reg.registerClass();
    if (reg.declaration != null && now != null && !now.equals(reg.declaredClass)) {
      edits.add(new Edit(reg.declaration, now.name(), classReason(reg)));
    }
  }

  private static String classReason(Reg reg) {
    return reg + " is now of the class " + reg.registerClass();
  }

  private void add(DraftBlock block) {
    List<Inst> waiting = new ArrayList<>();
    Span last = preambleEnd(block.written());
    for (Inst inst = block.first(); inst != null; inst = inst.next()) {
      if (inst.isAdded()) {
        waiting.add(inst);
        continue;
      }
      last = inst.site().placed().span();
      for (Inst added : waiting) {
        edits.add(LineEdits.insertBefore(source, last, printer.instruction(added), reason(added)));
      }
      waiting.clear();
    }
    for (Inst added : waiting) {
      edits.add(LineEdits.insertAfter(source, last, printer.instruction(added), reason(added)));
    }
  }

  private static Span preambleEnd(MachineBlock block) {
    return Stream.<Placed<?>>concat(block.liveIns().stream(), block.successors().stream())
        .map(line -> line.span())
        .max(Comparator.comparingInt(Span::end))
        .orElse(block.header().span());
  }

  private void update(Inst inst) {
    Span span = inst.site().placed().span();
    if (inst.isErased()) {
      edits.add(LineEdits.remove(source, span, reason(inst)));
    } else if (DraftPrinter.keepsOpcode(inst) && inst.args().equals(inst.writtenArgs())) {
      for (Arg arg : inst.args()) {
        if (!printer.isAsWritten(arg)) {
          String reason = reasons.apply(inst).orElseGet(() -> consequence(arg));
          edits.add(new Edit(arg.span(), printer.operand(arg), reason));
        }
      }
    } else {
      edits.add(new Edit(span, printer.instruction(inst), reason(inst)));
    }
  }

  private String reason(Inst inst) {
    return reasons.apply(inst).orElse("needed by another fold");
  }

  private static String consequence(Arg arg) {
    Reg reg = arg.reg();
    if (reg == null || !arg.datum().equals(arg.original())) {
      return arg.original() + " is now " + arg;
    }
    return arg.has(RegisterFlag.KILLED) && reg.livesLonger()
        ? reg + " may now be read later, so it is not killed here"
        : classReason(reg);
  }
}
