package mirls.grammar.ir.parse;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import mirls.grammar.antlr.IrParser;
import mirls.grammar.antlr.IrParser.TypeContext;
import mirls.grammar.antlr.IrParser.TypeSuffixContext;
import mirls.grammar.syntax.PieceParser;
import mirls.grammar.syntax.Reuse;
import mirls.grammar.syntax.StartRule;
import mirls.grammar.syntax.Tokens;
import mirls.grammar.text.Edit;
import mirls.grammar.text.Span;
import org.antlr.v4.runtime.ParserRuleContext;

/** Finds typed pointers in the source, as the model has forgotten what they pointed to. */
public final class TypedPointers {
  private TypedPointers() {}

  /** The edits that make those of one entity opaque. Pieces that do not parse are left alone. */
  public static List<Edit> toOpaque(String text, Span entity, String reason) {
    EntityBorders borders =
        new BorderScanner(text, entity.end(), Reuse.none()).entityAt(entity.start());
    List<Edit> edits = new ArrayList<>();
    PieceParser<IrParser> parser = new PieceParser<>(IrDialect.INSTANCE, text);
    BiConsumer<Span, StartRule<IrParser, ?>> convert =
        (span, rule) ->
            parser
                .parse(span, rule)
                .ifPresent(tree -> collect(text, tree, span.start(), reason, edits));
    Span header = borders.header();
    if (header == null) {
      convert.accept(borders.span(), IrDialect.ENTITIES);
    } else {
      convert.accept(header, IrDialect.HEADER);
    }
    borders.statements().scanned().forEach(span -> convert.accept(span, IrDialect.STATEMENTS));
    return edits;
  }

  private static void collect(
      String text, ParserRuleContext tree, int origin, String reason, List<Edit> edits) {
    int converted = -1;
    if (tree instanceof TypeContext type) {
      TypeSuffixContext star =
          type.suffixes.stream()
              .filter(it -> it.star != null)
              .reduce((inner, outer) -> outer)
              .orElse(null);
      if (star != null) {
        converted = Tokens.end(star);
        String space = star.addressSpace() == null ? "" : " " + Tokens.source(star.addressSpace());
        boolean gluedToName =
            text.length() > origin + converted
                && Characters.isNamePart(text.charAt(origin + converted));
        edits.add(
            new Edit(
                new Span(Tokens.start(type), converted).shift(origin),
                "ptr" + space + (gluedToName ? " " : ""),
                reason));
      }
    }
    for (ParserRuleContext child : tree.getRuleContexts(ParserRuleContext.class)) {
      if (Tokens.start(child) >= converted) {
        collect(text, child, origin, reason, edits);
      }
    }
  }
}
