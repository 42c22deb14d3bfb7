package mirls.grammar.ir.parse;

import mirls.grammar.antlr.IrParser;
import mirls.grammar.antlr.IrParser.DebugRecordContext;
import mirls.grammar.antlr.IrParser.InstructionContext;
import mirls.grammar.antlr.IrParser.LocalUseListOrderContext;
import mirls.grammar.antlr.IrParser.StatementContext;
import mirls.grammar.ir.Metadata;
import mirls.grammar.ir.Names;
import mirls.grammar.ir.Statement;
import mirls.grammar.syntax.Tokens;

/** Lowers the statements of a function's body. */
final class StatementLowering {
  private final ValueLowering values;
  private final MetadataLowering metadata;

  StatementLowering(ValueLowering values) {
    this.values = values;
    metadata = new MetadataLowering(values);
  }

  Statement statement(StatementContext tree) {
    int start = Tokens.start(tree);
    int end = Tokens.end(tree);
    if (tree instanceof InstructionContext it) {
      return new InstructionLowering(it, values, metadata).lower();
    } else if (tree instanceof DebugRecordContext it) {
      values.complaints().checkWord(start, it.kind.getText(), "debug-record");
      return new Statement.DebugRecord(
          start, end, Tokens.word(it.kind), Tokens.map(it.arguments, this::recordArgument));
    } else if (tree instanceof LocalUseListOrderContext it) {
      return EntityLowering.useListOrder(it.useListOrder(), values);
    }
    String label = tree.start.getText();
    String bare = label.substring(0, label.length() - 1);
    boolean spelt = bare.startsWith("\"") || Names.isNumbered("%" + bare);
    return new Statement.Label(
        start, end, spelt ? Names.canonical("%" + bare) : Names.of('%', bare));
  }

  private Metadata recordArgument(IrParser.MetadataContext tree) {
    return values.sharedParts().of(tree, Metadata.class, metadata::metadata);
  }
}
