package mirls.server.toolchain.merge;

import java.util.ArrayList;
import java.util.List;
import mirls.grammar.ir.FunctionDefinition;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Signature;
import mirls.grammar.ir.Statement;
import mirls.grammar.mir.MachineFunction;
import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.mir.MachineStatement;
import mirls.grammar.text.Placed;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;

/**
 * One statement of a function, or the head of one in IR. It may span several lines of text.
 *
 * @param opcode what the user and LLVM spell alike; empty for all but instructions
 * @param block how many labels there are up to here
 */
record Line(Span span, String text, Role role, String opcode, int block) {
  enum Role {
    SIGNATURE,
    LABEL,
    SUCCESSORS,
    LIVE_INS,
    INSTRUCTION
  }

  /** LLVM prints at most one of each for a block, in an order of its own. */
  boolean describesBlock() {
    return role == Role.SUCCESSORS || role == Role.LIVE_INS;
  }

  String shape() {
    return role + opcode;
  }

  static List<Line> ofIr(
      SourceText source, Placed<FunctionDefinition> function, Signature signature) {
    List<Line> lines = new ArrayList<>();
    int brace = source.content().indexOf('{', function.origin() + signature.end());
    add(lines, source, new Span(function.span().start(), brace + 1), Role.SIGNATURE, "");
    for (Placed<Statement> placed :
        function.node().body().all(function.origin(), Statement.class)) {
      String opcode = "#dbg";
      if (placed.node() instanceof Instruction instruction) {
        Instruction.Call call = instruction.call();
        // LLVM prints these calls as records.
        opcode =
            call != null && call.calleeName().startsWith("@llvm.dbg.")
                ? opcode
                : instruction.opcode().keyword();
      }
      boolean isLabel = placed.node() instanceof Statement.Label;
      add(
          lines,
          source,
          placed.span(),
          isLabel ? Role.LABEL : Role.INSTRUCTION,
          isLabel ? "" : opcode);
    }
    return lines;
  }

  static List<Line> ofMir(SourceText source, Placed<MachineFunction> function) {
    List<Line> lines = new ArrayList<>();
    for (Placed<MachineStatement> placed :
        function.node().body().all(function.origin(), MachineStatement.class)) {
      MachineStatement node = placed.node();
      if (node instanceof MachineStatement.BundleBrace brace && brace.opens() && !lines.isEmpty()) {
        Line first = lines.remove(lines.size() - 1);
        add(lines, source, first.span.union(placed.span()), first.role, first.opcode);
      } else {
        add(
            lines,
            source,
            placed.span(),
            roleOf(node),
            node instanceof MachineInstruction it ? it.opcode() : "");
      }
    }
    return lines;
  }

  private static Role roleOf(MachineStatement node) {
    if (node instanceof MachineStatement.BlockHeader) {
      return Role.LABEL;
    }
    if (node instanceof MachineStatement.Successors) {
      return Role.SUCCESSORS;
    }
    return node instanceof MachineStatement.LiveIns ? Role.LIVE_INS : Role.INSTRUCTION;
  }

  private static void add(
      List<Line> lines, SourceText source, Span span, Role role, String opcode) {
    int labels = lines.isEmpty() ? 0 : lines.get(lines.size() - 1).block;
    lines.add(
        new Line(span, source.slice(span), role, opcode, labels + (role == Role.LABEL ? 1 : 0)));
  }
}
