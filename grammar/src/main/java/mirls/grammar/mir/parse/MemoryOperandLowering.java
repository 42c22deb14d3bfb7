package mirls.grammar.mir.parse;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import mirls.grammar.antlr.MirLexer;
import mirls.grammar.antlr.MirParser.MemoryFlagContext;
import mirls.grammar.antlr.MirParser.MemoryOperandContext;
import mirls.grammar.antlr.MirParser.MemoryPropertyContext;
import mirls.grammar.antlr.MirParser.OrderingContext;
import mirls.grammar.antlr.MirParser.PointerContext;
import mirls.grammar.antlr.MirParser.SizeContext;
import mirls.grammar.ir.Attribute;
import mirls.grammar.mir.LowLevelType;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.mir.MachineOperand.Symbol;
import mirls.grammar.mir.MemoryOperand;
import mirls.grammar.syntax.Tokens;
import mirls.grammar.text.Word;
import mirls.grammar.text.Wording;
import org.jspecify.annotations.Nullable;

/** Lowers what follows {@code ::}. */
record MemoryOperandLowering(OperandLowering operands, Complaints complaints) {
  MemoryOperand lower(MemoryOperandContext tree) {
    List<Attribute> properties = new ArrayList<>();
    if (tree.scope != null) {
      Word scope = Tokens.word(tree.scope);
      properties.add(
          new Attribute(scope.start(), scope.end(), "syncscope", null, List.of(scope.text())));
    }
    tree.properties.forEach(property -> properties.add(property(property, tree)));
    return new MemoryOperand(
        Tokens.start(tree),
        Tokens.end(tree),
        tree.load != null,
        tree.store != null,
        flags(tree),
        type(tree.size()),
        tree.preposition == null ? null : pointer(tree),
        List.copyOf(properties));
  }

  private List<Word> flags(MemoryOperandContext tree) {
    List<Word> flags = new ArrayList<>();
    Set<String> seen = new HashSet<>();
    for (MemoryFlagContext flag : tree.flags) {
      if (flag.start.getType() == MirLexer.WORD) {
        complaints.checkWord(flag.start, "memory-flag");
      }
      if (!seen.add(flag.start.getText())) {
        complaints.invalid(
            Tokens.span(flag),
            "this access is " + Wording.quote(flag.start.getText()) + " already");
      }
      flags.add(Tokens.word(flag.start));
    }
    for (OrderingContext ordering : tree.orderings) {
      complaints.checkWord(ordering.start, "memory-ordering");
      flags.add(Tokens.word(ordering.start));
    }
    return List.copyOf(flags);
  }

  private @Nullable LowLevelType type(SizeContext size) {
    if (size.bytes != null) {
      return new LowLevelType("s", 8 * complaints.integer(size.bytes), 0, false);
    }
    return size.lowLevelType() == null ? null : operands.registers().type(size.lowLevelType());
  }

  private MachineOperand pointer(MemoryOperandContext tree) {
    String wanted = tree.store == null ? "from" : tree.load == null ? "into" : "on";
    if (!tree.preposition.getText().equals(wanted)) {
      complaints.invalid(
          Tokens.span(tree.preposition),
          "expected '" + wanted + "', found " + Wording.quote(tree.preposition.getText()));
    }
    PointerContext pointer = tree.pointer();
    if (pointer.start.getType() != MirLexer.WORD) {
      return operands.word(pointer.start, tree.offset());
    }
    complaints.checkWord(pointer.start, "memory-location");
    if (pointer.start.getText().equals("call-entry") && pointer.getChildCount() == 1) {
      complaints.invalid(Tokens.span(pointer), "expected an @name or an &name after 'call-entry'");
    }
    int end = Tokens.end(tree.offset() == null ? pointer : tree.offset());
    return new Symbol(
        Tokens.start(pointer),
        end,
        Symbol.Kind.PSEUDO_SOURCE,
        Tokens.source(pointer),
        operands.offset(tree.offset()));
  }

  private Attribute property(MemoryPropertyContext tree, MemoryOperandContext access) {
    complaints.checkWord(tree.key, "memory-property");
    String key = tree.key.getText();
    if (key.equals("align") || key.equals("basealign")) {
      long alignment = complaints.integer(tree.number);
      if (tree.number.getText().startsWith("-") || Long.bitCount(alignment) != 1) {
        complaints.invalid(
            Tokens.span(tree.number), "an alignment is a power of two, found " + alignment);
      } else if (key.equals("align") && (operands.offset(access.offset()) & (alignment - 1)) != 0) {
        complaints.invalid(
            Tokens.span(tree),
            "the offset is no multiple of " + alignment + "; for the base, write 'basealign'");
      }
    }
    String argument = tree.number == null ? Tokens.source(tree.metadata()) : tree.number.getText();
    return new Attribute(Tokens.start(tree), Tokens.end(tree), key, null, List.of(argument));
  }
}
