package mirls.grammar.ir.parse;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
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
import mirls.grammar.ir.Vocabulary;
import mirls.grammar.syntax.Forms;
import mirls.grammar.syntax.Tokens;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Severity;
import mirls.grammar.text.Wording;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Lowers attributes and flags, and looks each up among the words of its place. */
record AttributeLowering(TypeLowering types, Complaints complaints) {
  /**
   * The place within {@code attributes #0 = {}}, which has the words of a function but spells some
   * otherwise.
   */
  static final String GROUP = "group";

  private static final Pattern GLUED_CONVENTION = Pattern.compile("cc\\d+");
  private static final long LARGEST_ALIGNMENT = 1L << 32;
  private static final Set<String> WITH_GROUPS = Set.of("function", "function-suffix", GROUP);
  private static final Set<String> WITHOUT_STRINGS =
      Set.of("global-prefix", "global-property", "load", "store", "fence", "cmpxchg", "atomicrmw");
  private static final Set<String> VECTOR_LENGTHS =
      Set.of(
          "32", "64", "128", "256", "512", "1024", "2048", "4096", "8192", "16384", "32768",
          "65536");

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

  Attribute placement(PlacementContext tree, String place) {
    if (tree.key.getText().equals(place.equals("global-property") ? "gc" : "code_model")) {
      complaints.misplaced(Tokens.span(tree.key), tree.key.getText(), place);
    }
    List<String> arguments = tree.setting == null ? List.of() : List.of(argument(tree.setting));
    return make(tree, tree.key.getText(), null, arguments);
  }

  Attribute addressSpace(AddressSpaceContext tree, String place) {
    complaints.checkWord(Tokens.start(tree), "addrspace", place);
    return make(tree, "addrspace", null, List.of(Integer.toString(types.addressSpace(tree))));
  }

  Attribute alignment(ParserRuleContext tree, Token number, String place) {
    complaints.checkWord(Tokens.start(tree), "align", place);
    checkAlignment(number, place);
    return make(tree, "align", null, List.of(number.getText()));
  }

  private void checkAlignment(Token number, String place) {
    BigInteger bytes = ValueLowering.integer(number.getText());
    String fault =
        bytes.signum() <= 0 || bytes.bitCount() != 1
            ? "an alignment is a power of two, found " + Wording.shorten(number.getText())
            : bytes.compareTo(BigInteger.valueOf(LARGEST_ALIGNMENT)) > 0
                ? "an alignment is at most " + LARGEST_ALIGNMENT
                : "";
    if (!fault.isEmpty()) {
      // In a group, only a build of LLVM with assertions notices.
      Severity severity = place.equals(GROUP) ? Severity.WARNING : Severity.ERROR;
      complaints
          .problems()
          .add(new Diagnostic(Tokens.span(number), severity, Code.SYNTAX_INVALID, fault));
    }
  }

  Attribute attribute(AttributeContext tree, String place) {
    String name = tree.key.getText();
    if (!isWellFormed(tree, place)) {
      // Without arguments, so that no rule finds the same fault again.
      return make(tree, name, null, List.of());
    }
    checkNumber(tree, place);
    List<String> arguments = new ArrayList<>();
    if (tree.setting != null) {
      arguments.add(argument(tree.setting));
    } else if (name.startsWith("cc") && GLUED_CONVENTION.matcher(name).matches()) {
      arguments.add(name.substring(2));
      name = "cc";
    }

    Type type = collect(tree.arguments, arguments);
    if (!arguments.isEmpty() && name.equals("dead_on_return")) {
      complaints.forms().note(Tokens.span(tree), Forms.SIZED_DEAD_ON_RETURN);
    }
    return make(tree, name, type, List.copyOf(arguments));
  }

  private boolean isWellFormed(AttributeContext tree, String place) {
    String name = tree.key.getText();
    int kind = tree.key.getType();
    if (kind == IrLexer.STRING || kind == IrLexer.GROUP) {
      if (kind == IrLexer.GROUP ? !WITH_GROUPS.contains(place) : WITHOUT_STRINGS.contains(place)) {
        complaints.misplaced(Tokens.span(tree.key), name, place);
      }
      return true;
    }
    String word = name.startsWith("cc") && GLUED_CONVENTION.matcher(name).matches() ? "cc" : name;
    String words = place.equals(GROUP) ? "function" : place;
    complaints.checkWord(Tokens.start(tree), word, words);
    String fault =
        Vocabulary.of(words).contains(word)
            ? AttributeForms.fault(tree, WITHOUT_STRINGS.contains(place) ? "plain" : place)
            : "";
    if (!fault.isEmpty()) {
      complaints.invalid(Tokens.span(tree), fault);
    }
    return fault.isEmpty();
  }

  private void checkNumber(AttributeContext tree, String place) {
    Token number =
        tree.setting != null || tree.arguments.isEmpty()
            ? tree.setting
            : tree.arguments.get(0).start;
    if (number == null || number.getType() != IrLexer.INT) {
      return;
    }
    switch (tree.key.getText()) {
      case "align", "alignstack" -> checkAlignment(number, place);
      case "cc" -> complaints.number(number, 0xFFFFFFFFL, "a convention's number");
      case "riscv_vls_cc" -> {
        if (!VECTOR_LENGTHS.contains(ValueLowering.integer(number.getText()).toString())) {
          complaints.invalid(
              Tokens.span(number),
              "expected a power of two from 32 to 65536, found "
                  + Wording.shorten(number.getText()));
        }
      }
      default -> {}
    }
  }

  /** Adds the plain arguments to a list, and returns the one that is a type. */
  private @Nullable Type collect(List<AttributeArgumentContext> trees, List<String> arguments) {
    Type type = null;
    for (AttributeArgumentContext tree : trees) {
      if (tree.type() != null) {
        type = types.type(tree.type());
      } else if (tree.start.getType() == IrLexer.OPEN_PAREN) {
        collect(tree.arguments, arguments);
      } else if (tree.start.getText().equals(":")) {
        if (!arguments.isEmpty()) {
          arguments.add(arguments.remove(arguments.size() - 1) + ":");
        }
      } else if (!tree.start.getText().equals(",") && !tree.start.getText().equals("|")) {
        complaints.date(tree.start, "argument");
        arguments.add(argument(tree.start));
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
