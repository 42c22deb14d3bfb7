package mirls.grammar.ir.parse;

import java.util.List;
import mirls.grammar.antlr.IrLexer;
import mirls.grammar.antlr.IrParser.AttachmentContext;
import mirls.grammar.antlr.IrParser.FieldContext;
import mirls.grammar.antlr.IrParser.FieldValueContext;
import mirls.grammar.antlr.IrParser.GroupFieldContext;
import mirls.grammar.antlr.IrParser.ListFieldContext;
import mirls.grammar.antlr.IrParser.LiteralFieldContext;
import mirls.grammar.antlr.IrParser.MemberContext;
import mirls.grammar.antlr.IrParser.MetadataContext;
import mirls.grammar.antlr.IrParser.MetadataFieldContext;
import mirls.grammar.antlr.IrParser.MetadataNodeContext;
import mirls.grammar.antlr.IrParser.TupleElementContext;
import mirls.grammar.ir.Attachment;
import mirls.grammar.ir.Metadata;
import mirls.grammar.ir.Names;
import mirls.grammar.syntax.Forms;
import mirls.grammar.syntax.SharedStrings;
import mirls.grammar.syntax.Tokens;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Lowers metadata and summary entries. */
record MetadataLowering(ValueLowering values) {
  Attachment attachment(AttachmentContext tree) {
    return values.sharedParts().of(tree, Attachment.class, this::newAttachment);
  }

  private Attachment newAttachment(AttachmentContext tree) {
    refuseArgumentList(tree.metadataNode());
    Metadata node = tree.id == null ? node(tree.metadataNode()) : word(tree.id);
    return new Attachment(Tokens.word(tree.name), node);
  }

  Metadata metadata(MetadataContext tree) {
    if (tree.start.equals(tree.stop)) {
      return word(tree.start);
    }
    return tree.operand() == null
        ? node(tree.metadataNode())
        : new Metadata.OfValue(
            Tokens.start(tree), Tokens.end(tree), values.operand(tree.operand()));
  }

  /** The node after {@code !0 =}, which alone may be distinct. */
  Metadata definition(MetadataNodeContext tree) {
    refuseArgumentList(tree);
    return anyNode(tree);
  }

  private Metadata node(MetadataNodeContext tree) {
    if (tree.distinct != null) {
      values
          .complaints()
          .invalid(
              Tokens.span(tree.distinct),
              "a distinct node needs a definition of its own, such as '!0 = distinct ...'");
    }
    return anyNode(tree);
  }

  private void refuseArgumentList(@Nullable MetadataNodeContext tree) {
    if (tree != null && tree.kind != null && tree.kind.getText().equals("!DIArgList")) {
      values
          .complaints()
          .invalid(
              Tokens.span(tree.kind),
              "a !DIArgList stands only as the argument of a call or a debug record");
    }
  }

  private Metadata anyNode(MetadataNodeContext tree) {
    int start = Tokens.start(tree);
    int end = Tokens.end(tree);
    boolean distinct = tree.distinct != null;
    if (tree.kind == null) {
      return new Metadata.Tuple(
          start, end, distinct, false, Tokens.map(tree.elements, this::element));
    }
    String kind = tree.kind.getText();
    List<Metadata.Field> fields = Tokens.map(tree.fields, this::field);
    values.complaints().date(tree.kind, "debug-name");
    for (Metadata.Field field : fields) {
      values
          .complaints()
          .forms()
          .note(field.start(), field.start() + field.name().length(), Forms.of(kind, field.name()));
    }
    return new Metadata.Specialized(start, end, distinct, kind, fields);
  }

  Metadata.Field field(FieldContext tree) {
    return values.sharedParts().of(tree, Metadata.Field.class, this::newField);
  }

  private Metadata.Field newField(FieldContext tree) {
    String label = tree.name == null ? "" : tree.name.getText();
    String name = label.endsWith(":") ? SharedStrings.of(label, 0, label.length() - 1) : label;
    return new Metadata.Field(Tokens.start(tree), name, fieldValue(tree.fieldValue()));
  }

  /** The name of {@code !12}, which may be written with a blank or with leading zeros. */
  static String id(Token token) {
    String text = token.getText();
    return Names.canonical(text.charAt(1) > ' ' ? text : "!" + text.substring(1).strip());
  }

  private Metadata fieldValue(FieldValueContext tree) {
    int start = Tokens.start(tree);
    int end = Tokens.end(tree);
    if (tree instanceof MetadataFieldContext it) {
      return metadata(it.metadata());
    } else if (tree instanceof GroupFieldContext it) {
      return new Metadata.Specialized(start, end, false, "", Tokens.map(it.members, this::member));
    } else if (tree instanceof ListFieldContext it) {
      return new Metadata.Tuple(start, end, false, true, Tokens.map(it.elements, this::element));
    }
    if (tree instanceof LiteralFieldContext it) {
      it.words.forEach(word -> values.complaints().date(word.start, "debug-name"));
    }
    return new Metadata.Literal(start, end, Tokens.source(tree));
  }

  private Metadata.Field member(MemberContext tree) {
    if (tree.field() != null) {
      return field(tree.field());
    }
    String label = tree.start.getText();
    int end = Tokens.end(tree);
    return new Metadata.Field(
        Tokens.start(tree),
        label.substring(0, label.length() - 1),
        new Metadata.Literal(end, end, ""));
  }

  private Metadata element(TupleElementContext tree) {
    return tree.metadata() == null ? word(tree.start) : metadata(tree.metadata());
  }

  private Metadata word(Token token) {
    int start = Tokens.start(token);
    int end = Tokens.end(token);
    if (token.getType() == IrLexer.METADATA_ID) {
      return new Metadata.Reference(start, end, id(token));
    }
    if (token.getType() == IrLexer.METADATA_STRING) {
      return new Metadata.Text(start, end, ValueLowering.unquote(token));
    }
    if (!token.getText().equals("null")) {
      values
          .complaints()
          .invalid(Tokens.span(token), "expected a type before '" + token.getText() + "'");
    }
    return new Metadata.Literal(start, end, token.getText());
  }
}
