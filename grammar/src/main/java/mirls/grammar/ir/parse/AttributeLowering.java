package mirls.grammar.ir.parse;

import mirls.grammar.syntax.Forms;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import mirls.grammar.antlr.IrLexer;
import mirls.grammar.antlr.IrParser.AddressSpaceContext;
import mirls.grammar.antlr.IrParser.AttributeArgumentContext;
import mirls.grammar.antlr.IrParser.AttributeContext;
import mirls.grammar.antlr.IrParser.PlacementContext;
import mirls.grammar.antlr.IrParser.PrefixContext;
import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.Names;
import mirls.grammar.ir.Type;
import mirls.grammar.syntax.Tokens;
import mirls.grammar.text.Wording;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Lowers attributes and flags, and looks each up among the words of its place. */
record AttributeLowering(TypeLowering types, Complaints complaints) {
  private static final Pattern GLUED_CONVENTION = Pattern.compile("cc\\d+");
  private static final long LARGEST_ALIGNMENT = 1L << 32;

  List<Attribute> attributes(List<AttributeContext> trees, String place) {
    return Tokens.map(trees, tree -> attribute(tree, place));
  }

  List<Attribute> prefixes(List<PrefixContext> trees, String place) {
    return Tokens.map(trees, tree -> prefix(tree, place));
  }

  List<Attribute> flags(List<? extends ParserRuleContext> trees, String place) {
    return Tokens.map(trees, tree -> flag(tree.start, place));
  }

  Attribute prefix(PrefixContext tree, String place) {
    return tree.attribute() == null
        ? addressSpace(tree.addressSpace(), place)
        : attribute(tree.attribute(), place);
  }

  Attribute flag(Token token, String place) {
    complaints.checkWord(Tokens.start(token), token.getText(), place);
    return keyword(token);
  }

  static Attribute keyword(Token token) {
    return new Attribute(Tokens.start(token), Tokens.end(token), token.getText(), null, List.of());
  }

  static Attribute placement(PlacementContext tree) {
    List<String> arguments = tree.setting == null ? List.of() : List.of(argument(tree.setting));
    return make(tree, tree.key.getText(), null, arguments);
  }

  Attribute addressSpace(AddressSpaceContext tree, String place) {
    complaints.checkWord(Tokens.start(tree), "addrspace", place);
    return make(tree, "addrspace", null, List.of(Integer.toString(types.addressSpace(tree))));
  }

  Attribute alignment(ParserRuleContext tree, Token number, String place) {
    complaints.checkWord(Tokens.start(tree), "align", place);
    BigInteger bytes = ValueLowering.integer(number.getText());
    if (bytes.signum() <= 0 || bytes.bitCount() != 1) {
      complaints.invalid(
          Tokens.span(number),
          "an alignment is a power of two, found " + Wording.shorten(number.getText()));
    } else if (bytes.compareTo(BigInteger.valueOf(LARGEST_ALIGNMENT)) > 0) {
      complaints.invalid(Tokens.span(number), "an alignment is at most " + LARGEST_ALIGNMENT);
    }
    return make(tree, "align", null, List.of(number.getText()));
  }

  Attribute attribute(AttributeContext tree, String place) {
    String name = tree.key.getText();
    if (name.equals("align")) {
      return alignment(tree, tree.setting, place);
    }
    List<String> arguments = new ArrayList<>();
    if (tree.setting != null) {
      arguments.add(argument(tree.setting));
    } else if (name.startsWith("cc") && GLUED_CONVENTION.matcher(name).matches()) {
      arguments.add(name.substring(2));
      name = "cc";
    }
    if (tree.key.getType() != IrLexer.STRING && tree.key.getType() != IrLexer.GROUP) {
      complaints.checkWord(Tokens.start(tree), name, place);
    }
    Type type = collect(tree.arguments, arguments);
if (!arguments.isEmpty() && name.equals("dead_on_return")) { complaints.forms().note(Tokens.span(tree), Forms.SIZED_DEAD_ON_RETURN); }
    return make(tree, name, type, List.copyOf(arguments));
  }

  /** Adds the plain arguments to a list, and returns the one that is a type. */
  private @Nullable Type collect(List<AttributeArgumentContext> trees, List<String> arguments) {
    Type type = null;
    for (AttributeArgumentContext tree : trees) {
      if (tree.type() != null) {
        type = types.type(tree.type());
      } else if (tree.start.getType() == IrLexer.OPEN_PAREN) {
        collect(tree.arguments, arguments);
      } else if (!tree.start.getText().equals(",") && !tree.start.getText().equals("|")) {
        complaints.date(tree.start, "argument"); arguments.add(argument(tree.start));
      }
    }
    return type;
  }

  private static String argument(Token token) {
    return switch (token.getType()) {
      case IrLexer.STRING -> ValueLowering.unquote(token);
      case IrLexer.COMDAT -> Names.canonical(token.getText());
      default -> token.getText();
    };
  }

  private static Attribute make(
      ParserRuleContext tree, String name, @Nullable Type type, List<String> arguments) {
    return new Attribute(Tokens.start(tree), Tokens.end(tree), name, type, arguments);
  }
}
