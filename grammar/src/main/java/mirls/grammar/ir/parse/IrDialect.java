package mirls.grammar.ir.parse;

import java.util.Map;
import mirls.grammar.antlr.IrLexer;
import mirls.grammar.antlr.IrParser;
import mirls.grammar.syntax.Dialect;
import mirls.grammar.syntax.LexerTable;
import mirls.grammar.syntax.StartRule;

/** The IR grammar, and what its errors call things. */
final class IrDialect {
  static final String STATEMENT = "an instruction";
  static final String ENTITY = "a function, global, type or metadata";

  static final Dialect<IrParser> INSTANCE =
      new Dialect<>(
          LexerTable.of("Ir"),
          IrParser::new,
          Map.ofEntries(
              Map.entry("entity", ENTITY),
              Map.entry("statement", STATEMENT),
              Map.entry("operation", "an opcode"),
              Map.entry("anyType", "a type"),
              Map.entry("type", "a type"),
              Map.entry("parameter", "a parameter's type"),
              Map.entry("operand", "a type and a value"),
              Map.entry("argument", "a type and a value"),
              Map.entry("value", "a value"),
              Map.entry("expression", "a constant expression"),
              Map.entry("block", "'label' and a block"),
              Map.entry("edge", "'[ value, %block ]'"),
              Map.entry("metadata", "metadata"),
              Map.entry("tupleElement", "metadata"),
              Map.entry("metadataNode", "a metadata node"),
              Map.entry("field", "a field"),
              Map.entry("member", "a field"),
              Map.entry("fieldValue", "the field's value"),
              Map.entry("trailer", "an alignment or a metadata attachment"),
              Map.entry("globalProperty", "an alignment, section, comdat or metadata attachment"),
              Map.entry("updateKind", "an atomic operation"),
              Map.entry("bundle", "an operand bundle"),
              Map.entry("attributeArgument", ""),
              Map.entry("attribute", ""),
              Map.entry("attachment", ""),
              Map.entry("addressSpace", ""),
              Map.entry("prefix", ""),
              Map.entry("functionSuffix", ""),
              Map.entry("typeSuffix", ""),
              Map.entry("fieldWord", ""),
              Map.entry("flag", ""),
              Map.entry("asmFlag", ""),
              Map.entry("inRange", ""),
              Map.entry("INT", "a number"),
              Map.entry("STRING", "a string"),
              Map.entry("WORD", "a keyword"),
              Map.entry("LOCAL", "a %name"),
              Map.entry("GLOBAL", "an @name"),
              Map.entry("COMDAT", "a $name"),
              Map.entry("GROUP", "a group such as #0"),
              Map.entry("METADATA_ID", "a reference such as !0"),
              Map.entry("METADATA_NAME", "a kind such as !DILocation")),
          Map.of(
              IrLexer.UNCLOSED_STRING, "this string has no closing '\"'",
              IrLexer.UNCLOSED_COMMENT, "this comment has no closing '*/'"),
          IrDialect::depthChange);

  static final StartRule<IrParser, IrParser.EntitiesContext> ENTITIES =
      new StartRule<>(IrParser.RULE_entities, IrParser.EntitiesContext.class, IrParser::entities);
  static final StartRule<IrParser, IrParser.HeaderContext> HEADER =
      new StartRule<>(IrParser.RULE_header, IrParser.HeaderContext.class, IrParser::header);
  static final StartRule<IrParser, IrParser.StatementsContext> STATEMENTS =
      new StartRule<>(
          IrParser.RULE_statements, IrParser.StatementsContext.class, IrParser::statements);

  private IrDialect() {}

  private static int depthChange(int token) {
    return switch (token) {
      case IrLexer.OPEN_PAREN, IrLexer.OPEN_BRACKET, IrLexer.OPEN_BRACE, IrLexer.OPEN_ANGLE -> 1;
      case IrLexer.PACKED -> 2;
      case IrLexer.CLOSE_PAREN, IrLexer.CLOSE_BRACKET, IrLexer.CLOSE_BRACE, IrLexer.CLOSE_ANGLE ->
          -1;
      default -> 0;
    };
  }
}
