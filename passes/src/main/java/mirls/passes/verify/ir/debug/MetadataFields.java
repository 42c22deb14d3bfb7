package mirls.passes.verify.ir.debug;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import mirls.grammar.ir.Metadata;
import mirls.grammar.ir.Vocabulary;
import mirls.grammar.syntax.WordLists;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Span;
import mirls.grammar.text.Wording;
import mirls.passes.check.Findings;
import mirls.passes.scope.IrScope;
import mirls.passes.verify.Schema;
import mirls.passes.verify.Unknown;

/** Marks a field of debug metadata that is unknown, repeated, missing or of the wrong kind. */
public final class MetadataFields {

  private static final WordLists TABLE = new WordLists(MetadataFields.class, "metadata-fields.txt");
  private static final Map<String, Schema> SCHEMAS = Schema.all(TABLE);
  private static final Code CODE = Code.IR_METADATA;

  private MetadataFields() {}

  static boolean isKnown(String kind) {
    return SCHEMAS.containsKey(kind) || kind.equals("!DIExpression");
  }

  public static void check(IrScope scope, Placed<Metadata> placed, Findings findings) {
    if (placed.node() instanceof Metadata.Specialized node
        && !node.kind().isEmpty()
        && !node.kind().equals("!DIArgList")) {
      checkNode(scope, placed.with(node), findings);
    }
  }

  private static void checkNode(
      IrScope scope, Placed<Metadata.Specialized> placed, Findings findings) {
    Metadata.Specialized node = placed.node();
    Schema schema = SCHEMAS.get(node.kind());
    if (node.kind().equals("!DIExpression")) {
      node.fields()
          .forEach(field -> FieldValues.check(placed.with(field.value()), "DW_OP_", findings));
      DebugExpressions.check(placed, findings);
    } else if (schema == null) {
      Diagnostic unknown =
          Diagnostic.warning(
              kindOf(scope, placed), CODE, Vocabulary.LLVM + " has no " + node.kind());
      Unknown.report(findings, unknown, node.kind(), SCHEMAS.keySet());
    } else if (checkFields(placed, schema, findings)) {
      checkWhole(scope, placed, schema, findings);
    }
  }

  /** Whether all fields are known. */
  private static boolean checkFields(
      Placed<Metadata.Specialized> placed, Schema schema, Findings findings) {
    Set<String> seen = new HashSet<>();
    for (Metadata.Field field : placed.node().fields()) {
      String kind = schema.kinds().get(field.name());
      Span name =
          new Span(
              placed.origin() + field.start(),
              placed.origin() + field.start() + field.name().length());
      if (field.name().isEmpty()) {
        findings.error(placed.span(field), CODE, "expected a field's name and a ':' before this");
        return false;
      } else if (kind == null) {
        String message =
            Vocabulary.LLVM + " has no field '" + field.name() + "' in " + placed.node().kind();
        Unknown.report(
            findings,
            Diagnostic.warning(name, CODE, message),
            field.name(),
            schema.kinds().keySet());
        return false;
      } else if (!seen.add(field.name())) {
        findings.error(name, CODE, "'" + field.name() + "' is given already");
      } else {
        FieldValues.check(placed.with(field.value()), kind, findings);
      }
    }
    return true;
  }

  private static void checkWhole(
      IrScope scope, Placed<Metadata.Specialized> placed, Schema schema, Findings findings) {
    Metadata.Specialized node = placed.node();
    for (String name : schema.required()) {
      if (node.field(name).isEmpty()) {
        findings.error(
            kindOf(scope, placed), CODE, node.kind() + " needs the field '" + name + "'");
      }
    }
    String error = DebugNodes.error(node);
    String warning = DebugNodes.warning(node);
    if (!error.isEmpty()) {
      findings.error(kindOf(scope, placed), CODE, error);
    } else if (!warning.isEmpty()) {
      findings.warning(kindOf(scope, placed), CODE, warning);
    }
    DebugReferences.checkFields(scope.symbols(), placed, findings);
    if (node.field("tag").orElse(null) instanceof Metadata.Literal tag
        && tag.text().startsWith("DW_")) {
      Set<String> ownTags = TABLE.get("tags-" + node.kind());
      if (!ownTags.isEmpty() && !ownTags.contains(tag.text())) {
        findings.warning(placed.span(tag), CODE, "a " + node.kind() + " cannot be a " + tag.text());
      }
      for (Metadata.Field field : node.fields()) {
        Set<String> tags = TABLE.get("tags-" + field.name());
        if (!tags.isEmpty() && !tags.contains(tag.text())) {
          findings.warning(
              placed.span(field),
              CODE,
              "'" + field.name() + "' is only for " + Wording.oneOf(List.copyOf(tags)));
        }
      }
    }
  }

  private static Span kindOf(IrScope scope, Placed<Metadata.Specialized> placed) {
    int start = scope.source().content().indexOf('!', placed.span().start());
    return new Span(start, start + placed.node().kind().length());
  }
}
