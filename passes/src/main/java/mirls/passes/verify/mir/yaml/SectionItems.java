package mirls.passes.verify.mir.yaml;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import mirls.grammar.file.Language;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.ir.Metadata;
import mirls.grammar.mir.MachineFunction;
import mirls.grammar.mir.Yaml;
import mirls.grammar.syntax.WordLists;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Wording;
import mirls.passes.check.Findings;
import mirls.passes.flow.RegisterKinds;
import mirls.passes.scope.MirScope;

/**
 * Marks a value of a register, a stack object or a constant that is well formed, and yet not taken.
 */
public record SectionItems(MirScope scope, Findings findings) {
  private static final WordLists BY_TARGET = new WordLists(SectionItems.class, "target-values.txt");
  private static final Map<String, String> DEBUG_KINDS =
      Map.of(
          "debug-info-variable",
          "!DILocalVariable",
          "debug-info-expression",
          "!DIExpression",
          "debug-info-location",
          "!DILocation");

  public static void check(MirScope scope, Placed<MachineFunction> function, Findings findings) {
    SectionItems items = new SectionItems(scope, findings);
    items.each("registers", items::register);
    items.each("constants", items::constant);
    Stream.of("stack", "fixedStack", "entry_values")
        .forEach(key -> items.each(key, items::frameObject));
  }

  private void each(String key, Consumer<Placed<Yaml>> check) {
    scope
        .entry(key)
        .ifPresent(
            section ->
                section.node().value().items().forEach(item -> check.accept(section.with(item))));
  }

  private void register(Placed<Yaml> item) {
    for (Yaml flag : item.node().get("flags").map(Yaml::items).orElse(List.of())) {
      if (!mayHave("flags", flag.text())) {
        error(item, flag, "this target has no register flag " + Wording.quote(flag.text()));
      }
    }
    Yaml hint =
        item.node().get("preferred-register").filter(it -> !it.text().isEmpty()).orElse(null);
    String kind = item.node().text("class");
    if (hint != null
        && (kind.equals(RegisterKinds.NO_BANK)
            || (scope.target().registerBanks().has(kind)
                && !scope.target().registerClasses().has(kind)))) {
      error(item, hint, "only a register with a class has a preferred register");
    } else if (hint != null && !hint.text().matches("[$%].*")) {
      error(item, hint, "expected a register, found " + Wording.quote(hint.text()));
    }
  }

  private void frameObject(Placed<Yaml> item) {
    item.node()
        .get("stack-id")
        .filter(
            it ->
                YamlSchema.valuesOf("stack", "stack-id").contains(it.text())
                    && !scope.subtargets().isEmpty()
                    && !mayHave("stack-id", it.text()))
        .ifPresent(
            it ->
                error(
                    item,
                    it,
                    scope.target() + " has no stack of the kind " + Wording.quote(it.text())));
    DEBUG_KINDS.forEach(
        (key, kind) ->
            item.node()
                .get(key)
                .filter(it -> isOtherNode(it.text(), kind))
                .ifPresent(it -> error(item, it, "expected a " + kind + " as " + key)));
  }

  private boolean isOtherNode(String name, String kind) {
    Metadata node =
        name.matches("!\\d+") ? scope.symbols().resolve(new Metadata.Reference(0, 0, name)) : null;
    return node instanceof Metadata.Tuple
        || (node instanceof Metadata.Specialized it && !it.kind().equals(kind));
  }

  private void constant(Placed<Yaml> item) {
    Yaml own =
        item.node()
            .get("isTargetSpecific")
            .filter(it -> MachineFunction.isTrue(it.text()))
            .orElse(null);
    if (own != null) {
      error(
          item,
          item.node().get("value").orElse(own),
          "LLVM prints a target's own constants, but cannot read them back");
      return;
    }
    item.node()
        .get("value")
        .filter(Yaml.Scalar.class::isInstance)
        .ifPresent(
            value ->
                ParsedFile.parse("@0 = constant " + value.text(), Language.IR).problems().stream()
                    .filter(Diagnostic::isError)
                    .findFirst()
                    .ifPresent(
                        problem ->
                            error(
                                item,
                                value,
                                "expected a constant of IR with its type, such as 'double 1.0': "
                                    + problem.message())));
  }

  /** With no known target, what any has will do. */
  private boolean mayHave(String key, String value) {
    String own = scope.subtargets().isEmpty() ? "" : scope.target().name() + "/";
    return BY_TARGET.get(key).contains(value)
        || BY_TARGET.names().stream()
            .anyMatch(
                it ->
                    it.startsWith(own)
                        && it.endsWith("/" + key)
                        && BY_TARGET.get(it).contains(value));
  }

  private void error(Placed<Yaml> item, Yaml value, String message) {
    findings.error(item.span(value), Code.MIR_YAML, message);
  }
}
