package mirls.grammar.ir.parse;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import mirls.grammar.antlr.IrLexer;
import mirls.grammar.antlr.IrParser.ArrayValueContext;
import mirls.grammar.antlr.IrParser.AsmValueContext;
import mirls.grammar.antlr.IrParser.BlockAddressContext;
import mirls.grammar.antlr.IrParser.BuiltValueContext;
import mirls.grammar.antlr.IrParser.ExpressionContext;
import mirls.grammar.antlr.IrParser.ExpressionValueContext;
import mirls.grammar.antlr.IrParser.OperandContext;
import mirls.grammar.antlr.IrParser.PackedValueContext;
import mirls.grammar.antlr.IrParser.StructValueContext;
import mirls.grammar.antlr.IrParser.ValueContext;
import mirls.grammar.antlr.IrParser.VectorValueContext;
import mirls.grammar.antlr.IrParser.WordValueContext;
import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.Names;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Type;
import mirls.grammar.ir.TypeUse;
import mirls.grammar.ir.Value;
import mirls.grammar.ir.Value.Aggregate.Shape;
import mirls.grammar.syntax.Forms;
import mirls.grammar.syntax.SharedParts;
import mirls.grammar.syntax.SharedStrings;
import mirls.grammar.syntax.Tokens;
import mirls.grammar.text.Span;
import mirls.grammar.text.Word;
import mirls.grammar.text.Wording;
import org.antlr.v4.runtime.Token;

/** Lowers values and constant expressions. */
record ValueLowering(
    TypeLowering types,
    AttributeLowering attributes,
    Complaints complaints,
    SharedParts sharedParts) {

  /** Converting is quadratic, and nothing that mirls checks depends on digits past these. */
  private static final int MOST_DIGITS = 20_000;

  static ValueLowering of(Complaints complaints, SharedParts sharedParts) {
    TypeLowering types = new TypeLowering(complaints);
    return new ValueLowering(
        types, new AttributeLowering(types, complaints), complaints, sharedParts);
  }

  static Word name(Token token) {
    return new Word(Tokens.start(token), Tokens.end(token), Names.canonical(token.getText()));
  }

  /** What stands between the quotes of a token. */
  static String unquote(Token token) {
    String text = token.getText();
    return SharedStrings.of(text, text.indexOf('"') + 1, text.length() - 1);
  }

  static Word string(Token token) {
    return new Word(Tokens.start(token), Tokens.end(token), unquote(token));
  }

  static BigInteger integer(String literal) {
    String text = literal.length() > MOST_DIGITS ? literal.substring(0, MOST_DIGITS) : literal;
    if (text.startsWith("u0x") || text.startsWith("s0x")) {
      BigInteger bits = new BigInteger(text.substring(3), 16);
      // A signed hexadecimal number is as wide as its highest set bit, which makes it negative.
      boolean negative = text.startsWith("s") && bits.signum() != 0;
      return negative ? bits.subtract(BigInteger.ONE.shiftLeft(bits.bitLength())) : bits;
    }
    return text.length() < 19 ? BigInteger.valueOf(Long.parseLong(text)) : new BigInteger(text);
  }

  static Value.Int integer(Token token) {
    return new Value.Int(Tokens.start(token), Tokens.end(token), integer(token.getText()), false);
  }

  static Opcode opcode(Token token) {
    return Opcode.named(token.getText()).orElseThrow();
  }

  List<Operand> operands(List<OperandContext> trees) {
    return Tokens.map(trees, this::operand);
  }

  Operand operand(OperandContext tree) {
    return sharedParts.of(tree, Operand.class, this::newOperand);
  }

  private Operand newOperand(OperandContext tree) {
    Type type = types.notVoid(types.type(tree.type()), tree.type());
    return new Operand(Tokens.start(tree), type, List.of(), value(tree.value()));
  }

  /** A value whose type is written elsewhere, or not at all. */
  Operand untyped(ValueContext tree, Type type) {
    return new Operand(Tokens.start(tree), type, List.of(), value(tree));
  }

  Value value(ValueContext tree) {
    int start = Tokens.start(tree);
    int end = Tokens.end(tree);
    if (tree instanceof WordValueContext) {
      return word(tree.start, start, end);
    } else if (tree instanceof ExpressionValueContext it) {
      return expression(it.expression());
    } else if (tree instanceof ArrayValueContext it) {
      return new Value.Aggregate(start, end, Shape.ARRAY, operands(it.elements));
    } else if (tree instanceof VectorValueContext it) {
      return new Value.Aggregate(start, end, Shape.VECTOR, operands(it.elements));
    } else if (tree instanceof StructValueContext it) {
      return new Value.Aggregate(start, end, Shape.STRUCT, operands(it.elements));
    } else if (tree instanceof PackedValueContext it) {
      return new Value.Aggregate(start, end, Shape.PACKED_STRUCT, operands(it.elements));
    } else if (tree instanceof BuiltValueContext it) {
      complaints.date(tree.start, "ir");
      Shape shape = tree.start.getText().equals("splat") ? Shape.SPLAT : Shape.PTRAUTH;
      if (shape == Shape.PTRAUTH && (it.elements.size() < 2 || it.elements.size() > 5)) {
        complaints.invalid(
            Tokens.span(tree.start), "expected 2 to 5 operands, found " + it.elements.size());
      }
      return new Value.Aggregate(start, end, shape, operands(it.elements));
    } else if (tree instanceof AsmValueContext it) {
      attributes.flags(it.flags, "asm");
      List<Word> flags = Tokens.map(it.flags, flag -> Tokens.word(flag.start));
      return new Value.InlineAsm(start, end, flags, unquote(it.text), string(it.constraints));
    } else if (tree instanceof BlockAddressContext it) {
      return new Value.BlockAddress(start, end, name(it.function), name(it.label));
    }
    Word global = name(tree.stop);
    return new Value.Wrapped(
        start, end, tree.start.getText(), new Value.Global(global.start(), end, global.text()));
  }

  private Value word(Token token, int start, int end) {
    String text = token.getText();
    return switch (token.getType()) {
      case IrLexer.LOCAL -> new Value.Local(start, end, Names.canonical(text));
      case IrLexer.GLOBAL -> new Value.Global(start, end, Names.canonical(text));
      case IrLexer.INT -> integer(token);
      case IrLexer.FLOAT -> {
        complaints
            .forms()
            .note(start, end, Value.Real.isLaterSpelling(text) ? Forms.FLOAT_LITERAL : null);
        if ((text.startsWith("0xH") || text.startsWith("0xR"))
            && new BigInteger(text.substring(3), 16).bitLength() > Short.SIZE) {
          complaints.invalid(
              Tokens.span(token), "expected at most 16 bits, found " + Wording.shorten(text));
        }
        yield new Value.Real(start, end, text);
      }
      case IrLexer.BYTES -> bytes(start, end, Names.unescape(unquote(token)));
      default ->
          switch (text) {
            case "true" -> new Value.Int(start, end, BigInteger.ONE, true);
            case "false" -> new Value.Int(start, end, BigInteger.ZERO, true);
            default ->
                new Value.Special(
                    start, end, Value.Special.Kind.valueOf(text.toUpperCase(Locale.ROOT)));
          };
    };
  }

  private static Value bytes(int start, int end, byte[] bytes) {
    return new Value.Bytes(start, end, bytes.length, Arrays.equals(bytes, new byte[bytes.length]));
  }

  private void checkOperandCount(ExpressionContext tree, Opcode opcode) {
    int expected =
        switch (tree.start.getType()) {
          case IrLexer.BINARY, IrLexer.COMPARE -> 2;
          case IrLexer.TERNARY -> 3;
          default -> opcode == Opcode.EXTRACTELEMENT ? 2 : 0;
        };
    int found = tree.operands.size() + tree.indices.size();
    if (expected > 0
        && (found != expected || !tree.indices.isEmpty())
        && complaints.problems().isEmpty()) {
      complaints.invalid(
          Tokens.span(tree.start), "expected " + expected + " operands, each with its type");
    }
  }

  Value.Expression expression(ExpressionContext tree) {
    Opcode opcode = opcode(tree.start);
    complaints.date(tree.start, "expression");
    if (opcode == Opcode.FREEZE || opcode == Opcode.BITINSERT) {
      complaints.invalid(
          Tokens.span(tree.start),
          "'" + opcode.keyword() + "' is no constant expression: use an instruction");
    }
    checkOperandCount(tree, opcode);
    complaints.date(tree.start, "ir");
    tree.oldInRange.forEach(
        word -> complaints.forms().note(Tokens.span(word), Forms.BARE_IN_RANGE));
    List<Attribute> modifiers = new ArrayList<>(attributes.flags(tree.flags, opcode.keyword()));
    if (tree.inRange() != null) {
      complaints.date(tree.inRange().start, "ir");
      List<String> bounds = List.of(tree.inRange().low.getText(), tree.inRange().high.getText());
      Span span = Tokens.span(tree.inRange());
      if (integer(bounds.get(0)).compareTo(integer(bounds.get(1))) >= 0
          && integer(bounds.get(0)).bitLength() < Short.SIZE) {
        complaints.invalid(span, "expected a range that ends above its start");
      }
      modifiers.add(new Attribute(span.start(), span.end(), "inrange", null, bounds));
    }
    TypeUse type = tree.type() == null ? null : types.use(tree.type());
    return new Value.Expression(
        Tokens.start(tree),
        Tokens.end(tree),
        opcode,
        List.copyOf(modifiers),
        type,
        operands(tree.operands));
  }
}
