package mirls.passes.verify.ir.summary;

import static mirls.passes.verify.ir.values.Unmet.unless;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.Metadata;
import mirls.grammar.ir.Names;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Severity;
import mirls.grammar.text.Span;
import mirls.grammar.text.Wording;
import mirls.passes.scope.IrScope;

/** Checks one value of a summary entry against its kinds in {@code summary-fields.txt}. */
record SummaryValues(IrScope scope, Metadata value) {
  private static final Pattern REFERENCE =
      Pattern.compile("(?:(readonly|writeonly)\\s*)?(\\^\\d+)");
  private static final int HASH_WORDS = 5;

  Optional<Diagnostic> fault(List<String> kinds) {
    Span span = scope.entity().span(value);
    String text = textOf(value);
    if (kinds.stream().allMatch(kind -> !unmet(kind, text).isEmpty())) {
      boolean mayBeNewer = kinds.get(0).endsWith("-word") && text.matches("[a-zA-Z]\\w*");
      // A release build of LLVM skips a number or a string here, and takes it for external.
      boolean isSkipped = kinds.contains("linkage-word") && !text.isEmpty();
      String expected = Wording.oneOf(kinds.stream().map(kind -> unmet(kind, text)).toList());
      return Optional.of(
          new Diagnostic(
              span,
              mayBeNewer || isSkipped ? Severity.WARNING : Severity.ERROR,
              Code.IR_SUMMARY,
              "expected " + expected + ", found " + Wording.quote(scope.source().slice(span))));
    }
    Matcher reference = REFERENCE.matcher(text);
    if (reference.matches()) {
      return inReference(reference.group(2), kinds, span);
    }
    return kinds.contains("global")
        ? undefinedGlobal(Names.canonical("@" + text), span)
        : Optional.empty();
  }

  private String unmet(String kind, String text) {
    Matcher reference = REFERENCE.matcher(text);
    return switch (kind) {
      case "u64" -> unless(text.matches("\\d+|u0x\\w+"), "a number from 0 up");
      case "u32" -> unless(isU32(text), "a number of at most 32 bits");
      case "string", "global" -> unless(text.startsWith("\""), "a string");
      case "ref", "module-ref", "type-ref" ->
          unless(reference.matches() && reference.group(1) == null, "a reference such as ^0");
      case "marked-ref" -> unless(reference.matches(), "a reference such as ^0");
      case "null" -> unless(text.equals("null"), "'null'");
      case "range" -> unless(text.startsWith("["), "a range such as [0, 7]");
      case "hash" ->
          unless(
              value instanceof Metadata.Specialized words
                  && words.fields().size() == HASH_WORDS
                  && words.fields().stream().allMatch(it -> isU32(textOf(it.value()))),
              HASH_WORDS + " numbers of at most 32 bits, in parentheses");
      default ->
          kind.endsWith("-word")
              ? unless(
                  SummaryEntries.TABLE.get(kind).contains(text)
                      || (kind.equals("visibility-word") && value.span().length() == 0),
                  Wording.oneOf(List.copyOf(SummaryEntries.TABLE.get(kind))))
              : "a list in parentheses";
    };
  }

  private Optional<Diagnostic> inReference(String name, List<String> kinds, Span span) {
    String needed =
        kinds.contains("module-ref") ? "module" : kinds.contains("type-ref") ? "typeid" : "gv";
    Entity entry = scope.symbols().find(name);
    if (entry instanceof Entity.Broken
        || (entry instanceof Entity.MetadataDefinition it
            && it.node() instanceof Metadata.Specialized node
            && node.fields().get(0).name().startsWith(needed))) {
      return Optional.empty();
    }
    // Only a build of LLVM with assertions notices a missing module.
    Severity severity = needed.equals("module") ? Severity.WARNING : Severity.ERROR;
    return Optional.of(
        new Diagnostic(
            span,
            severity,
            Code.IR_UNDEFINED,
            "this summary has no '" + needed + "' entry " + name));
  }

  private Optional<Diagnostic> undefinedGlobal(String name, Span span) {
    return scope.placeOf(name).filter(it -> it.span().start() < span.start()).isPresent()
        ? Optional.empty()
        : Optional.of(
            Diagnostic.error(
                span, Code.IR_UNDEFINED, "no global or function " + name + " is defined above"));
  }

  private static boolean isU32(String text) {
    return text.startsWith("u0x")
        || (text.matches("0*\\d{1,10}") && Long.parseLong(text) >> Integer.SIZE == 0);
  }

  private static String textOf(Metadata value) {
    return value instanceof Metadata.Literal literal ? literal.text() : "";
  }
}
