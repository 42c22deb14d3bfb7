package mirls.grammar.mir.parse;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import mirls.grammar.antlr.MirLexer;
import mirls.grammar.antlr.MirParser.AssemblyItemContext;
import mirls.grammar.antlr.MirParser.AssemblyWordContext;
import mirls.grammar.antlr.MirParser.BlockAddressContext;
import mirls.grammar.antlr.MirParser.BuiltOperandContext;
import mirls.grammar.antlr.MirParser.DirectiveOperandContext;
import mirls.grammar.antlr.MirParser.FieldContext;
import mirls.grammar.antlr.MirParser.ImmediateContext;
import mirls.grammar.antlr.MirParser.MetadataContext;
import mirls.grammar.antlr.MirParser.MetadataOperandContext;
import mirls.grammar.antlr.MirParser.OffsetContext;
import mirls.grammar.antlr.MirParser.OperandBodyContext;
import mirls.grammar.antlr.MirParser.OperandContext;
import mirls.grammar.antlr.MirParser.RegisterOperandContext;
import mirls.grammar.antlr.MirParser.SymbolOperandContext;
import mirls.grammar.antlr.MirParser.TargetIndexContext;
import mirls.grammar.antlr.MirParser.TypedConstantContext;
import mirls.grammar.antlr.MirParser.WordOperandContext;
import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.Metadata;
import mirls.grammar.ir.Names;
import mirls.grammar.ir.Value;
import mirls.grammar.ir.Vocabulary;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.mir.MachineOperand.Built;
import mirls.grammar.mir.MachineOperand.Slot;
import mirls.grammar.mir.MachineOperand.Symbol;
import mirls.grammar.syntax.Forms;
import mirls.grammar.syntax.SharedParts;
import mirls.grammar.syntax.SharedStrings;
import mirls.grammar.syntax.Tokens;
import mirls.grammar.text.Word;
import mirls.grammar.text.Wording;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Lowers the operands of machine instructions. */
record OperandLowering(RegisterLowering registers, Complaints complaints, SharedParts sharedParts) {
  private static final Map<String, Built.Kind> BUILT_KINDS =
      Map.of(
          "intrinsic", Built.Kind.INTRINSIC,
          "intpred", Built.Kind.INTEGER_PREDICATE,
          "floatpred", Built.Kind.FLOAT_PREDICATE,
          "dbg-instr-ref", Built.Kind.DEBUG_INSTRUCTION_REFERENCE,
          "lanemask", Built.Kind.LANE_MASK,
          "shufflemask", Built.Kind.SHUFFLE_MASK,
          "liveout", Built.Kind.LIVE_OUT,
          "CustomRegMask", Built.Kind.CUSTOM_MASK);

  OperandLowering(Complaints complaints, SharedParts sharedParts) {
    this(new RegisterLowering(complaints, sharedParts), complaints, sharedParts);
  }

  MachineOperand operand(OperandContext tree) {
    return sharedParts.of(tree, MachineOperand.class, this::newOperand);
  }

  private MachineOperand newOperand(OperandContext tree) {
    MachineOperand operand = body(tree.operandBody());
    if (tree.targetFlags() == null) {
      return operand;
    }
    if (operand instanceof MachineOperand.Register) {
      complaints.invalid(Tokens.span(tree), "a register has no target flags");
    }
    List<Word> flags = Tokens.map(tree.targetFlags().flags, flag -> Tokens.word(flag.start));
    return new MachineOperand.Flagged(Tokens.start(tree), Tokens.end(tree), flags, operand);
  }

  private MachineOperand body(OperandBodyContext tree) {
    int start = Tokens.start(tree);
    int end = Tokens.end(tree);
    if (tree instanceof RegisterOperandContext it) {
      return registers.register(it.register(), false);
    } else if (tree instanceof ImmediateContext || tree instanceof WordOperandContext) {
      return word(tree.start, null);
    } else if (tree instanceof SymbolOperandContext it) {
      return word(it.symbol, it.offset());
    } else if (tree instanceof MetadataOperandContext it) {
      return metadataOperand(it.metadata());
    } else if (tree instanceof TypedConstantContext it) {
      return typedConstant(it);
    } else if (tree instanceof DirectiveOperandContext it) {
      List<Word> arguments = Tokens.map(it.directive().arguments, Tokens::word);
      it.directive().arguments.forEach(this::checkDirectiveArgument);
      complaints.date(tree.start, "frame-directive");
      return new MachineOperand.FrameDirective(start, end, tree.start.getText(), arguments);
    } else if (tree instanceof BlockAddressContext it) {
      List<Word> arguments = Tokens.map(it.arguments, OperandLowering::argument);
      return new Built(start, end, Built.Kind.BLOCK_ADDRESS, arguments, offset(it.offset()));
    } else if (tree instanceof TargetIndexContext it) {
      List<Word> arguments = List.of(Tokens.word(it.name().start));
      return new Built(start, end, Built.Kind.TARGET_INDEX, arguments, offset(it.offset()));
    }
    return built((BuiltOperandContext) tree);
  }

  /** A lone word that is none of inline assembly's is a register mask, as elsewhere. */
  MachineOperand assemblyWords(AssemblyItemContext tree) {
    if (tree.start.equals(tree.stop) && !Complaints.knows(tree.start.getText(), "assembly-word")) {
      return word(tree.start, null);
    }
    complaints.forms().note(Tokens.span(tree), Forms.NAMED_ASM_OPERAND);
    return new MachineOperand.AssemblyWords(
        Tokens.start(tree), Tokens.end(tree), Tokens.map(tree.words, this::assemblyWord));
  }

  private Attribute assemblyWord(AssemblyWordContext tree) {
    complaints.checkWord(tree.key, "assembly-word");
    List<String> argument = tree.key.equals(tree.stop) ? List.of() : List.of(tree.stop.getText());
    return new Attribute(Tokens.start(tree), Tokens.end(tree), tree.key.getText(), null, argument);
  }

  /** An operand that is one token, and perhaps an offset. */
  MachineOperand word(Token token, @Nullable OffsetContext offsetTree) {
    int start = Tokens.start(token);
    int end = offsetTree == null ? Tokens.end(token) : Tokens.end(offsetTree);
    long offset = offset(offsetTree);
    String text = token.getText();
    return switch (token.getType()) {
      case MirLexer.INT -> new MachineOperand.Immediate(start, end, complaints.integer(token));
      case MirLexer.BLOCK -> slot(token, end, Slot.Kind.BLOCK, offset);
      case MirLexer.STACK -> slot(token, end, Slot.Kind.STACK, offset);
      case MirLexer.FIXED_STACK -> slot(token, end, Slot.Kind.FIXED_STACK, offset);
      case MirLexer.CONSTANT_POOL -> slot(token, end, Slot.Kind.CONSTANT_POOL, offset);
      case MirLexer.JUMP_TABLE -> slot(token, end, Slot.Kind.JUMP_TABLE, offset);
      case MirLexer.GLOBAL -> new Symbol(start, end, Symbol.Kind.GLOBAL, irName(text), offset);
      case MirLexer.IR_VALUE -> new Symbol(start, end, Symbol.Kind.IR_VALUE, irName(text), offset);
      case MirLexer.IR_CONSTANT -> new Symbol(start, end, Symbol.Kind.IR_CONSTANT, text, offset);
      case MirLexer.EXTERNAL -> new Symbol(start, end, Symbol.Kind.EXTERNAL, text, offset);
      case MirLexer.MC_SYMBOL -> new Symbol(start, end, Symbol.Kind.MC_SYMBOL, text, offset);
      case MirLexer.SUBREGISTER ->
          new Symbol(start, end, Symbol.Kind.SUBREGISTER_INDEX, afterFirstDot(text), 0);
      case MirLexer.MNEMONIC ->
          new Symbol(start, end, Symbol.Kind.MNEMONIC, afterFirstDot(text), 0);
      default -> new Symbol(start, end, Symbol.Kind.REGISTER_MASK, text, 0);
    };
  }

  /** The label {@code bb.0} is numbered and named like the reference {@code %bb.0}. */
  Slot slot(Token token, int end, Slot.Kind kind, long offset) {
    String text = token.getText();
    int digits = text.indexOf('.') + 1;
    int dot = text.indexOf('.', digits);
    int number = (int) complaints.digits(token, digits, dot < 0 ? text.length() : dot);
    String name = dot < 0 ? "" : SharedStrings.of(text, dot + 1, text.length());
    return new Slot(Tokens.start(token), end, kind, number, name, offset);
  }

  long offset(@Nullable OffsetContext tree) {
    if (tree == null) {
      return 0;
    }
    long amount = complaints.integer(tree.amount);
    return tree.sign.getText().equals("-") ? -amount : amount;
  }

  static Word argument(Token token) {
    boolean isIrName = token.getType() == MirLexer.GLOBAL || token.getType() == MirLexer.IR_BLOCK;
    String text = isIrName ? irName(token.getText()) : token.getText();
    return new Word(Tokens.start(token), Tokens.end(token), text);
  }

  private static String irName(String token) {
    String name = token.startsWith("@") ? token : "%" + afterFirstDot(token);
    boolean needsQuotes = Character.isDigit(name.charAt(1)) && !Names.isNumbered(name);
    return needsQuotes ? Names.of(name.charAt(0), name.substring(1)) : Names.canonical(name);
  }

  private static String afterFirstDot(String text) {
    return SharedStrings.of(text, text.indexOf('.') + 1, text.length());
  }

  private MachineOperand typedConstant(TypedConstantContext tree) {
    String literal = tree.literal.getText();
    int kind = tree.literal.getType();
    if (tree.type.getType() == MirLexer.FLOAT_TYPE) {
      if (kind != MirLexer.FLOAT && kind != MirLexer.HEX) {
        complaints.invalid(
            Tokens.span(tree.literal), "expected a floating-point number such as 1.0");
      } else if (kind == MirLexer.FLOAT && Value.Real.isLaterSpelling(literal)) {
        complaints.forms().note(Tokens.span(tree.literal), Forms.FLOAT_LITERAL);
      }
    } else if (tree.type.getText().contains("f")) {
      complaints.invalid(Tokens.span(tree.type), "a constant has a type of IR, such as 'float'");
    } else if (kind != MirLexer.INT && !literal.equals("true") && !literal.equals("false")) {
      complaints.invalid(
          Tokens.span(tree.literal), "expected an integer, found " + Wording.quote(literal));
    }
    return new MachineOperand.TypedConstant(
        Tokens.start(tree), Tokens.end(tree), tree.type.getText(), literal);
  }

  private void checkDirectiveArgument(Token token) {
    if (token.getType() == MirLexer.PHYSICAL) {
      return;
    }
    long value = complaints.integer(token);
    if (token.getType() == MirLexer.HEX && value >>> 8 != 0) {
      complaints.invalid(Tokens.span(token), "expected one byte, from 0x00 to 0xff");
    } else if (value != (int) value) {
      complaints.invalid(Tokens.span(token), "expected an integer that fits in 32 bits");
    }
  }

  private MachineOperand built(BuiltOperandContext tree) {
    Built.Kind kind = Objects.requireNonNull(BUILT_KINDS.get(tree.start.getText()));
    List<Word> arguments = Tokens.map(tree.arguments, OperandLowering::argument);
    if (kind == Built.Kind.INTEGER_PREDICATE || kind == Built.Kind.FLOAT_PREDICATE) {
      boolean integer = kind == Built.Kind.INTEGER_PREDICATE;
      Set<String> known = Vocabulary.of(integer ? "integer-predicate" : "float-predicate");
      if (!known.contains(arguments.get(0).text())) {
        complaints.invalid(
            arguments.get(0).span(), "expected " + Wording.oneOf(List.copyOf(known)));
      }
    } else if (kind == Built.Kind.SHUFFLE_MASK && arguments.size() < 2) {
      complaints.invalid(Tokens.span(tree), "a shuffle mask has at least two elements");
    }
    return new Built(Tokens.start(tree), Tokens.end(tree), kind, arguments, 0);
  }

  MachineOperand metadataOperand(MetadataContext tree) {
    return new MachineOperand.OfMetadata(Tokens.start(tree), Tokens.end(tree), metadata(tree));
  }

  private Metadata metadata(MetadataContext tree) {
    int start = Tokens.start(tree);
    int end = Tokens.end(tree);
    if (tree.kind == null) {
      return new Metadata.Reference(start, end, Names.canonical(tree.start.getText()));
    }
    complaints.checkWord(tree.kind, "inline-metadata");
    Metadata.Specialized node =
        new Metadata.Specialized(
            start, end, false, tree.kind.getText(), Tokens.map(tree.fields, this::field));
    if (node.kind().equals("!DILocation")) {
      InlineLocations.check(node, complaints);
    }
    return node;
  }

  private Metadata.Field field(FieldContext tree) {
    Metadata value =
        tree.literal == null
            ? metadata(tree.metadata())
            : new Metadata.Literal(
                Tokens.start(tree.literal), Tokens.end(tree), tree.literal.getText());
    return new Metadata.Field(
        Tokens.start(tree), tree.key == null ? "" : tree.key.getText(), value);
  }
}
