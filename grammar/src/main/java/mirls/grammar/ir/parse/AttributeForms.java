package mirls.grammar.ir.parse;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import mirls.grammar.antlr.IrLexer;
import mirls.grammar.antlr.IrParser.AttributeContext;
import mirls.grammar.antlr.IrParser.TypeContext;
import mirls.grammar.ir.Vocabulary;
import mirls.grammar.syntax.Tokens;
import mirls.grammar.syntax.WordLists;
import mirls.grammar.text.Wording;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.ParseTree;
import org.antlr.v4.runtime.tree.TerminalNode;

/** Compares what follows an attribute's name with {@code attribute-forms.txt}. */
final class AttributeForms {
  private static final Map<String, Written> FORMS = read();

  private record Written(Pattern pattern, String example) {}

  private AttributeForms() {}

  private static Map<String, Written> read() {
    WordLists table = new WordLists(AttributeForms.class, "attribute-forms.txt");
    Map<String, Written> forms = new HashMap<>();
    for (String name : table.names()) {
      List<String> row = List.copyOf(table.get(name));
      forms.put(name, new Written(Pattern.compile(row.get(0)), row.get(1).replace('~', ' ')));
    }
    return forms;
  }

  /** The empty string if the attribute is written as its place asks. */
  static String fault(AttributeContext tree, String place) {
    String name = tree.key.getText();
    Written usual = FORMS.get(name);
    if (usual == null) {
      return tree.getChildCount() == 1 || !Vocabulary.isKnown(name)
          ? ""
          : "'" + name + "' takes no arguments";
    }
    Written form = FORMS.getOrDefault(name + "/" + place, usual);
    StringBuilder shape = new StringBuilder();
    for (int index = 1; index < tree.getChildCount(); index++) {
      spell(tree.getChild(index), shape);
    }
    return form.pattern.matcher(shape).matches()
        ? ""
        : "expected a form like '"
            + form.example
            + "', found "
            + Wording.quote(Tokens.source(tree));
  }

  private static void spell(ParseTree part, StringBuilder shape) {
    if (part instanceof TypeContext) {
      shape.append('t');
    } else if (!(part instanceof TerminalNode terminal)) {
      for (int index = 0; index < part.getChildCount(); index++) {
        spell(part.getChild(index), shape);
      }
    } else if (terminal.getText().equals(":") && shape.charAt(shape.length() - 1) == 'w') {
      shape.setCharAt(shape.length() - 1, 'l');
    } else {
      shape.append(letterOf(terminal.getSymbol()));
    }
  }

  private static char letterOf(Token token) {
    return switch (token.getType()) {
      case IrLexer.INT -> 'n';
      case IrLexer.STRING -> 's';
      case IrLexer.LABEL -> 'l';
      case IrLexer.WORD, IrLexer.KEYWORD_VALUE, IrLexer.BINARY -> 'w';
      case IrLexer.OPEN_PAREN -> '<';
      case IrLexer.CLOSE_PAREN -> '>';
      default -> token.getText().charAt(0);
    };
  }
}
