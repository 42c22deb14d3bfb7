package mirls.passes.verify.mir.yaml;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import mirls.grammar.ir.Vocabulary;
import mirls.grammar.mir.MachineFunction;
import mirls.grammar.mir.Yaml;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Layout;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Span;
import mirls.grammar.text.Wording;
import mirls.passes.check.Findings;
import mirls.passes.scope.MirScope;
import mirls.passes.verify.Schema;
import mirls.passes.verify.Unknown;
import mirls.passes.verify.mir.names.TargetNames;
import org.jspecify.annotations.Nullable;

/** Marks a YAML key that is unknown, repeated or missing, and a value of the wrong kind. */
public record YamlKeys(MirScope scope, Findings findings) {
  private static final Set<String> BOOLEANS =
      Set.of("true", "false", "yes", "no", "on", "off", "y", "n");
  private static final Pattern NUMBER = Pattern.compile("\\d+|0[xX]\\p{XDigit}+|0b[01]+");
  private static final Code CODE = Code.MIR_YAML;

  public static void check(MirScope scope, Placed<MachineFunction> function, Findings findings) {
    Layout<Yaml.Entry> properties = function.node().properties();
    List<Placed<Yaml.Entry>> entries = properties.all(function.origin(), Yaml.Entry.class);
    if (!entries.isEmpty()) {
      Placed<Yaml.Entry> first = entries.get(0);
      new YamlKeys(scope, findings)
          .mapping(
              "",
              entries,
              properties.problems().isEmpty() ? first.span(first.node().keyWord()) : null);
    }
  }

  /** Missing keys are reported at {@code whole}, unless a fault may have hidden them. */
  private void mapping(String section, List<Placed<Yaml.Entry>> entries, @Nullable Span whole) {
    Schema schema = YamlSchema.of(section);
    Set<String> seen = new HashSet<>();
    boolean allKnown = true;
    for (Placed<Yaml.Entry> entry : entries) {
      String key = entry.node().key();
      String kind = schema.kinds().get(key);
      Span span = entry.span(entry.node().keyWord());
      if (kind == null) {
        allKnown = false;
        String message =
            Vocabulary.LLVM
                + " has no key "
                + Wording.quote(key)
                + (section.isEmpty()
                    ? " in a function"
                    : YamlSchema.isOfTarget(section)
                        ? " for " + scope.target()
                        : " in '" + section + "'");
        Unknown.report(
            findings,
            Diagnostic.warning(span, Code.MIR_UNKNOWN_KEY, message),
            key,
            schema.kinds().keySet());
      } else if (seen.add(key)) {
        value(key, kind, entry.with(entry.node().value()));
      } else {
        findings.error(
            span,
            CODE,
            "'"
                + key
                + "' is given already"
                + (key.equals("name") ? "; a '---' line starts the next function" : ""));
      }
    }
    List<String> required = new ArrayList<>(schema.required());
    if (section.equals("stack")
        && entries.stream().noneMatch(it -> it.node().value().text().equals("variable-sized"))) {
      required.add("size");
    }
    if (schema.kinds().containsKey("mask") && !seen.contains("offset")) {
      required.add("reg");
    }
    for (String key : required) {
      if (whole != null && allKnown && !seen.contains(key)) {
        findings.error(whole, CODE, "expected the key '" + key + "' here");
      }
    }
  }

  private void value(String key, String kind, Placed<Yaml> placed) {
    Yaml value = placed.node();
    boolean isNull =
        value instanceof Yaml.Scalar
            && value.span().length() == value.text().length()
            && (value.text().isEmpty() || value.text().equals("~") || value.text().equals("null"));
    if (key.equals("machineFunctionInfo")
        && kind.equals("any")
        && YamlSchema.isOfTarget(scope.target().name())) {
      value(key, "{" + scope.target().name() + "}", placed);
    } else if (kind.equals("any")) {
      new YamlOperands(scope, findings).anywhere(placed);
    } else if (kind.startsWith("[") && (isNull || value instanceof Yaml.Sequence)) {
      value
          .items()
          .forEach(item -> value(key, kind.substring(1, kind.length() - 1), placed.with(item)));
    } else if (kind.equals("[{savePoint}]")
        && value instanceof Yaml.Scalar
        && value.text().matches("%.*|")) {
      // As up to LLVM 21.
      if (!value.text().isEmpty()) {
        new YamlOperands(scope, findings).check("block", placed);
      }
    } else if (kind.startsWith("{") && value instanceof Yaml.Mapping mapping) {
      Span start = new Span(placed.span().start(), placed.span().start() + 1);
      mapping(
          kind.substring(1, kind.length() - 1),
          mapping.entries().stream().map(placed::with).toList(),
          start);
    } else if (kind.startsWith("[") || kind.startsWith("{")) {
      expect(isNull, placed, kind.startsWith("[") ? "a list" : "keys with values");
    } else if (expect(value instanceof Yaml.Scalar, placed, "a single value")
        && !value.text().equals("<none>")) {
      if (kind.startsWith("in/")) {
        new YamlOperands(scope, findings)
            .registerIn(List.of(kind.substring("in/".length()).split("/", -1)), key, placed);
      } else {
        scalar(kind, placed);
      }
    }
  }

  private void scalar(String kind, Placed<Yaml> placed) {
    String text = placed.node().text();
    switch (kind) {
      case "text" -> {}
      case "bool" ->
          expect(BOOLEANS.contains(text.toLowerCase(Locale.ROOT)), placed, "'true' or 'false'");
      case "uint" -> expect(NUMBER.matcher(text).matches(), placed, "a number from 0 up");
      case "int" ->
          expect(
              NUMBER.matcher(text.startsWith("-") ? text.substring(1) : text).matches(),
              placed,
              "an integer");
      case "align" ->
          expect(
              text.matches("\\d{1,18}") && Long.bitCount(Long.parseLong(text)) <= 1,
              placed,
              "a power of two");
      case "class" ->
          new TargetNames(scope, findings).classOrBank(text, YamlOperands.inside(placed));
      case "physical", "physical-or-none", "virtual", "block", "stack", "metadata" ->
          new YamlOperands(scope, findings).check(kind, placed);
      default -> {
        List<String> words = List.of(kind.split("\\|", -1));
        expect(words.contains(text), placed, Wording.oneOf(words));
      }
    }
  }

  private boolean expect(boolean holds, Placed<Yaml> placed, String expected) {
    if (!holds) {
      Span span = placed.span();
      Span firstLine =
          new Span(
              span.start(),
              Math.min(span.end(), scope.source().lineEnd(scope.source().lineOf(span.start()))));
      findings.error(
          firstLine,
          CODE,
          "expected "
              + expected
              + ", found "
              + (placed.node().text().isEmpty() && placed.node() instanceof Yaml.Scalar
                  ? "an empty value"
                  : Wording.quote(scope.source().slice(firstLine))));
    }
    return holds;
  }
}
