package mirls.grammar.mir.parse;

import java.util.Map;
import mirls.grammar.antlr.MirLexer;
import mirls.grammar.antlr.MirParser;
import mirls.grammar.syntax.Dialect;
import mirls.grammar.syntax.LexerTable;
import mirls.grammar.syntax.StartRule;

/** The grammar of bodies, and what its errors call things. */
final class MirDialect {
  static final Dialect<MirParser> INSTANCE =
      new Dialect<>(
          LexerTable.of("Mir"),
          MirParser::new,
          Map.ofEntries(
              Map.entry("blockHeader", "a block such as 'bb.0:'"),
              Map.entry("blockAttribute", "a block attribute"),
              Map.entry("content", "an instruction"),
              Map.entry("instruction", "an instruction"),
              Map.entry("opcode", "an opcode"),
              Map.entry("item", "an operand"), Map.entry("assemblyItem", "an operand"), Map.entry("assemblyWord", ""), Map.entry("INLINE_ASM", ""),
              Map.entry("operand", "an operand"),
              Map.entry("operandBody", "an operand"),
              Map.entry("register", "a register"),
              Map.entry("liveIn", "a physical register"),
              Map.entry("successor", "a block such as '%bb.1'"),
              Map.entry("lowLevelType", "a type such as 's32', 'p0' or '<4 x s32>'"),
              Map.entry("name", "a name"),
              Map.entry("metadata", "metadata"),
              Map.entry("field", "a field"),
              Map.entry("memoryOperand", "a memory operand in parentheses"),
              Map.entry("size", "a size such as '(s32)'"),
              Map.entry("pointer", "what is accessed, such as '%ir.p' or '%stack.0'"),
              Map.entry("memoryProperty", "'align' or metadata such as '!tbaa'"),
              Map.entry("instructionFlag", ""),
              Map.entry("registerFlag", ""),
              Map.entry("subRegister", ""),
              Map.entry("registerClass", ""),
              Map.entry("registerDetail", ""),
              Map.entry("memoryFlag", ""),
              Map.entry("ordering", ""),
              Map.entry("offset", ""),
              Map.entry("OPEN_BRACE", ""),
              Map.entry("INT", "an integer"),
              Map.entry("HEX", "a hexadecimal number"),
              Map.entry("FLOAT", "a floating-point number"),
              Map.entry("STRING", "a string"),
              Map.entry("WORD", "a keyword"),
              Map.entry("SIZED", "'sN' or 'pN'"),
              Map.entry("VIRTUAL", "a virtual register"),
              Map.entry("PHYSICAL", "a physical register"),
              Map.entry("GLOBAL", "an @name"),
              Map.entry("EXTERNAL", "an &name"),
              Map.entry("MC_SYMBOL", "'<mcsymbol name>'"),
              Map.entry("IR_BLOCK", "an IR block such as '%ir-block.x'")),
          Map.of(
              MirLexer.UNCLOSED_STRING, "this string has no closing '\"'",
              MirLexer.UNCLOSED_COMMENT, "this comment has no closing '*/'"),
          token -> token == MirLexer.OPEN_PAREN ? 1 : token == MirLexer.CLOSE_PAREN ? -1 : 0);

  static final StartRule<MirParser, MirParser.LineContext> LINE =
      new StartRule<>(MirParser.RULE_line, MirParser.LineContext.class, MirParser::line);
  static final StartRule<MirParser, MirParser.ReferenceContext> REFERENCE =
      new StartRule<>(
          MirParser.RULE_reference, MirParser.ReferenceContext.class, MirParser::reference);

  private MirDialect() {}
}
