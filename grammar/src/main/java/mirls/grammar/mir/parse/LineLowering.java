package mirls.grammar.mir.parse;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import mirls.grammar.antlr.MirLexer;
import mirls.grammar.antlr.MirParser.AnnotationContext;
import mirls.grammar.antlr.MirParser.AssemblyItemContext;
import mirls.grammar.antlr.MirParser.BlockAttributeContext;
import mirls.grammar.antlr.MirParser.BlockHeaderContext;
import mirls.grammar.antlr.MirParser.ContentContext;
import mirls.grammar.antlr.MirParser.InstructionContext;
import mirls.grammar.antlr.MirParser.InstructionFlagContext;
import mirls.grammar.antlr.MirParser.ItemContext;
import mirls.grammar.antlr.MirParser.LineContext;
import mirls.grammar.antlr.MirParser.LiveInContext;
import mirls.grammar.antlr.MirParser.RegisterContext;
import mirls.grammar.antlr.MirParser.SuccessorContext;
import mirls.grammar.ir.Attribute;
import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.mir.MachineOperand.Slot;
import mirls.grammar.mir.MachineStatement;
import mirls.grammar.syntax.Forms;
import mirls.grammar.syntax.Tokens;
import mirls.grammar.text.Word;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.jspecify.annotations.Nullable;

/** Lowers one line of a body to its statements. */
final class LineLowering {
  private final Complaints complaints;
  private final OperandLowering operands;
  private final List<MachineStatement> statements = new ArrayList<>(1);

  private LineLowering(OperandLowering operands) {
    this.complaints = operands.complaints();
    this.operands = operands;
  }

  static List<MachineStatement> lower(LineContext tree, OperandLowering operands) {
    LineLowering line = new LineLowering(operands);
    if (tree.blockHeader() != null) {
      line.blockHeader(tree.blockHeader());
    }
    line.brace(tree.close);
    if (tree.content() != null) {
      line.content(tree.content());
    }
    return line.statements;
  }

  private void content(ContentContext tree) {
    int start = Tokens.start(tree);
    int end = Tokens.end(tree);
    if (tree.liveIns() != null) {
      statements.add(
          new MachineStatement.LiveIns(
              start, end, Tokens.map(tree.liveIns().registers, this::liveIn)));
    } else if (tree.successors() != null) {
      statements.add(
          new MachineStatement.Successors(
              start, end, Tokens.map(tree.successors().blocks, this::successor)));
    } else {
      statements.add(instruction(tree.first));
      brace(tree.open);
      if (tree.bundled != null) {
        statements.add(instruction(tree.bundled));
      }
      brace(tree.closeAtOnce);
    }
  }

  private void brace(@Nullable Token brace) {
    if (brace != null) {
      boolean opens = brace.getType() == MirLexer.OPEN_BRACE;
      statements.add(
          new MachineStatement.BundleBrace(Tokens.start(brace), Tokens.end(brace), opens));
    }
  }

  private void blockHeader(BlockHeaderContext tree) {
    Slot block = operands.slot(tree.start, Tokens.end(tree.start), Slot.Kind.BLOCK, 0);
    statements.add(
        new MachineStatement.BlockHeader(
            Tokens.start(tree),
            Tokens.end(tree),
            Tokens.word(tree.start),
            block.number(),
            block.name(),
            Tokens.map(tree.attributes, this::blockAttribute)));
  }

  /**
   * A bare {@code %ir-block.x} becomes the attribute {@code ir-block} with the argument {@code %x}.
   */
  private Attribute blockAttribute(BlockAttributeContext tree) {
    boolean named = tree.start.getType() == MirLexer.WORD;
    if (named) {
      complaints.checkWord(tree.start, "block-attribute");
    }
    List<String> arguments =
        tree.children.stream()
            .skip(named ? 1 : 0)
            .map(child -> OperandLowering.argument(((TerminalNode) child).getSymbol()).text())
            .toList();
    String name = named ? tree.start.getText() : "ir-block";
    return BlockAttributes.checked(
        new Attribute(Tokens.start(tree), Tokens.end(tree), name, null, arguments), complaints);
  }

  private MachineStatement.LiveIn liveIn(LiveInContext tree) {
    long mask = tree.mask == null ? -1 : complaints.integer(tree.mask);
    return new MachineStatement.LiveIn(
        Tokens.start(tree), Tokens.end(tree), Tokens.word(tree.start), mask);
  }

  private MachineStatement.Successor successor(SuccessorContext tree) {
    Slot block = operands.slot(tree.block, Tokens.end(tree.block), Slot.Kind.BLOCK, 0);
    long probability = tree.probability == null ? -1 : complaints.unsigned(tree.probability);
    return new MachineStatement.Successor(Tokens.start(tree), Tokens.end(tree), block, probability);
  }

  private MachineInstruction instruction(InstructionContext tree) {
    List<MachineOperand> all = new ArrayList<>(tree.defs.size() + tree.items.size());
    for (RegisterContext def : tree.defs) {
      all.add(operands.registers().register(def, true));
    }
    List<MachineInstruction.Annotation> annotations = new ArrayList<>(0);
    for (ItemContext item : tree.items) {
      item(item, all, annotations);
    }
    for (AssemblyItemContext item : tree.assemblyItems) {
      if (item.item() == null) {
        all.add(operands.assemblyWords(item));
      } else {
        item(item.item(), all, annotations);
      }
    }
    Token opcode = tree.assembly == null ? tree.opcode().start : tree.assembly;
    if (!hasImplicitOnesLast(all) && tree.assembly == null) {
      all.sort(Comparator.comparing(MachineOperand::isImplicit));
    }
    date(opcode, all);
    return new MachineInstruction(
        Tokens.start(tree),
        Tokens.end(tree),
        Tokens.map(tree.flags, this::flag),
        opcode.getText(),
        Tokens.start(opcode),
        List.copyOf(all),
        List.copyOf(annotations),
        Tokens.map(tree.accesses, new MemoryOperandLowering(operands, complaints)::lower));
  }

  private void item(
      ItemContext item, List<MachineOperand> all, List<MachineInstruction.Annotation> annotations) {
    if (item.operand() == null) {
      annotations.add(annotation(item.annotation()));
      return;
    }
    if (!annotations.isEmpty()) {
      String key = annotations.get(annotations.size() - 1).key().text();
      complaints.invalid(Tokens.span(item), "operands come before '" + key + "'");
    }
    all.add(operands.operand(item.operand()));
  }

  private void date(Token opcode, List<MachineOperand> all) {
    complaints.date(opcode, "opcode");
    if (opcode.getText().equals("SUBREG_TO_REG") && all.size() > 2) {
      boolean isLong = all.size() > 3 && !all.get(3).isImplicit();
      if (isLong && all.get(1) instanceof MachineOperand.Immediate) {
        complaints.forms().note(all.get(1).span(), Forms.LONG_SUBREG_TO_REG);
      } else if (!isLong && all.get(1) instanceof MachineOperand.Register) {
        complaints.forms().note(Tokens.span(opcode), Forms.SHORT_SUBREG_TO_REG);
      }
    } else if (!all.isEmpty()
        && all.get(0) instanceof MachineOperand.Symbol it
        && it.kind() == MachineOperand.Symbol.Kind.MNEMONIC
        && opcode.getText().startsWith("S_WAIT")) {
      complaints.forms().note(it.span(), Forms.NAMED_COUNTERS);
    }
  }

  private static boolean hasImplicitOnesLast(List<MachineOperand> operands) {
    for (int i = 1; i < operands.size(); i++) {
      if (operands.get(i - 1).isImplicit() && !operands.get(i).isImplicit()) {
        return false;
      }
    }
    return true;
  }

  private Word flag(InstructionFlagContext tree) {
    complaints.checkWord(tree.start, "instruction-flag");
    return Tokens.word(tree.start);
  }

  private MachineInstruction.Annotation annotation(AnnotationContext tree) {
    MachineOperand value =
        tree.metadata() == null
            ? operands.word(tree.stop, null)
            : operands.metadataOperand(tree.metadata());
    return new MachineInstruction.Annotation(Tokens.word(tree.key), value);
  }
}
