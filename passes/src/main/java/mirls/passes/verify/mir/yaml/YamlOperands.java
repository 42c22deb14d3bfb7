package mirls.passes.verify.mir.yaml;

import java.util.List;
import java.util.regex.Pattern;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.mir.Yaml;
import mirls.grammar.mir.parse.MirPieces;
import mirls.grammar.text.Code;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Span;
import mirls.grammar.text.Wording;
import mirls.passes.check.Findings;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.Target;
import mirls.passes.verify.mir.names.IrReferences;
import mirls.passes.verify.mir.names.Slots;
import mirls.passes.verify.mir.names.TargetNames;

/** Checks the YAML strings that hold an operand, such as {@code reg: '$rdi'}. */
record YamlOperands(MirScope scope, Findings findings) {
  private static final Pattern PHYSICAL = Pattern.compile("\\$\\w+");

  /** The text of a scalar without its quotes. */
  static Span inside(Placed<Yaml> scalar) {
    Span span = scalar.span();
    return span.length() == scalar.node().text().length() + 2
        ? new Span(span.start() + 1, span.end() - 1)
        : span;
  }

  /** In a section whose keys are the target's own, whatever looks like a register is one. */
  void anywhere(Placed<Yaml> placed) {
    Yaml value = placed.node();
    if (value instanceof Yaml.Mapping mapping) {
      mapping.entries().forEach(entry -> anywhere(placed.with(entry.value())));
    } else if (value instanceof Yaml.Sequence) {
      value.items().forEach(item -> anywhere(placed.with(item)));
    } else if (value.text().startsWith("$") && PHYSICAL.matcher(value.text()).matches()) {
      new TargetNames(scope, findings).register(value.text(), inside(placed));
    } else if (value.text().startsWith("%stack.")) {
      check("stack", placed);
    }
  }

  /** The first word is a class, and any others may stand in for a register of it. */
  void registerIn(List<String> choices, String key, Placed<Yaml> placed) {
    Target target = scope.target();
    String name = placed.node().text();
    if (name.startsWith("$") && target.register(name).isEmpty()) {
      anywhere(placed);
    } else if (!choices.subList(1, choices.size()).contains(name)
        && target
            .registerClass(choices.get(0))
            .filter(it -> target.register(name).filter(it::contains).isEmpty())
            .isPresent()) {
      findings.error(
          placed.span(),
          Code.MIR_YAML,
          "expected a register of "
              + choices.get(0)
              + " as "
              + key
              + ", found "
              + Wording.quote(name));
    }
  }

  void check(String kind, Placed<Yaml> placed) {
    String text = placed.node().text();
    // Most keys take an empty string for "none".
    if (text.isEmpty() && !kind.equals("physical") && !kind.equals("block")) {
      return;
    }
    Span span = text.isEmpty() ? placed.span() : inside(placed);
    if (kind.startsWith("physical") && PHYSICAL.matcher(text).matches()) {
      new TargetNames(scope, findings).register(text, span);
      return;
    }
    MachineOperand operand = MirPieces.operand(text).nodes().stream().findFirst().orElse(null);
    if (kind.startsWith("physical")
        && operand instanceof MachineOperand.Register it
        && text.startsWith("$")) {
      new TargetNames(scope, findings).register(it.name(), span);
    } else if (operand instanceof MachineOperand.Slot slot
        && (kind.equals("block")
            ? slot.kind() == MachineOperand.Slot.Kind.BLOCK
            : kind.equals("stack") && slot.kind() == MachineOperand.Slot.Kind.STACK)) {
      new Slots(scope, findings).reference(slot, span);
    } else if (kind.equals("metadata") && operand instanceof MachineOperand.OfMetadata it) {
      new IrReferences(scope, findings).metadata(it.metadata(), node -> span);
    } else if (!(kind.equals("virtual")
        && operand instanceof MachineOperand.Register it
        && it.isVirtual())) {
      String expected =
          switch (kind) {
            case "physical", "physical-or-none" -> "a physical register such as '$r0'";
            case "virtual" -> "a virtual register such as '%0'";
            case "block" -> "a block such as '%bb.0'";
            case "stack" -> "a stack object such as '%stack.0'";
            default -> "metadata such as '!0'";
          };
      findings.error(
          span, Code.MIR_YAML, "expected " + expected + ", found " + Wording.quote(text));
    }
  }
}
