package mirls.passes.verify.ir.debug;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import mirls.grammar.file.Language;
import mirls.grammar.ir.Metadata;
import mirls.grammar.ir.Vocabulary;
import mirls.grammar.syntax.WordLists;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Span;
import mirls.passes.check.Findings;
import mirls.passes.scope.IrScope;
import mirls.passes.verify.Schema;
import mirls.passes.verify.Unknown;

/** Marks a field of debug metadata that is unknown, repeated, missing or of the wrong kind. */
public final class MetadataFields {

  static final WordLists TABLE = new WordLists(MetadataFields.class, "metadata-fields.txt");
  private static final Map<String, Schema> SCHEMAS = Schema.all(TABLE);
  private static final Code CODE = Code.IR_METADATA;

  private MetadataFields() {}

  static boolean isKnown(String kind) {
    return SCHEMAS.containsKey(kind) || kind.equals("!DIExpression");
  }

  public static void check(IrScope scope, Placed<Metadata> placed, Findings findings) {
    if (placed.node() instanceof Metadata.Specialized list && list.kind().equals("!DIArgList")) {
      list.fields().stream()
          .filter(field -> !field.name().isEmpty() || !(field.value() instanceof Metadata.OfValue))
          .forEach(
              field ->
                  findings.error(
                      placed.span(field), CODE, "expected a type and a value in a !DIArgList"));
    } else if (placed.node() instanceof Metadata.Specialized node && !node.kind().isEmpty()) {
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
      node.fields().stream()
          .filter(field -> !field.name().isEmpty())
          .forEach(
              field ->
                  findings.error(
                      placed.span(field),
                      CODE,
                      "the operations of an expression have no field names"));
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

  /** Whether all fields are known, and no value has a fault. */
  private static boolean checkFields(
      Placed<Metadata.Specialized> placed, Schema schema, Findings findings) {
    List<Diagnostic> inValues = new ArrayList<>(0);
    Findings noting =
        (diagnostic, fixes) -> {
          inValues.add(diagnostic);
          findings.add(diagnostic, fixes);
        };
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
        FieldValues.check(placed.with(field.value()), kind, noting);
      }
    }
    return inValues.isEmpty();
  }

  private static void checkWhole(
      IrScope scope, Placed<Metadata.Specialized> placed, Schema schema, Findings findings) {
    Metadata.Specialized node = placed.node();
    for (String name : schema.required()) {
      if (node.field(name).isEmpty()) {
        findings.error(
            kindOf(scope, placed), CODE, node.kind() + " needs the field '" + name + "'");
        return;
      }
    }
    String error = DebugNodes.error(node);
    // In MIR, LLVM never looks at what only machine code refers to.
    String warning =
        scope.environment().language() == Language.IR
            ? DebugNodes.warning(scope.symbols(), node)
            : "";
    if (!error.isEmpty()) {
      findings.error(kindOf(scope, placed), CODE, error);
    } else if (!warning.isEmpty()) {
      findings.warning(kindOf(scope, placed), CODE, warning);
    }
    DebugReferences.checkFields(scope, placed, findings);
    if (node.field("tag").orElse(null) instanceof Metadata.Literal tag
        && tag.text().startsWith("DW_")) {
      Set<String> ownTags = TABLE.get("tags-" + node.kind());
      if (!ownTags.isEmpty() && !ownTags.contains(tag.text())) {
        findings.warning(placed.span(tag), CODE, "a " + node.kind() + " cannot be a " + tag.text());
      }
    }
  }

  private static Span kindOf(IrScope scope, Placed<Metadata.Specialized> placed) {
    int start = scope.source().content().indexOf('!', placed.span().start());
    return new Span(start, start + placed.node().kind().length());
  }
}
