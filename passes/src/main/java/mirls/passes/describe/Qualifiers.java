package mirls.passes.describe;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Operation;
import mirls.grammar.ir.Signature;
import mirls.grammar.ir.Vocabulary;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Span;
import mirls.grammar.text.Token;
import mirls.passes.describe.Description.Part;
import mirls.passes.describe.Description.Prose;
import mirls.passes.glossary.AttributeMeaning;
import mirls.passes.scope.IrScope;

/** Describes attributes, flags, linkages and their like. What one means depends on its place. */
final class Qualifiers {
  private static final String PARAMETER = "parameter";
  private static final String FUNCTION = "function-suffix";

  /** Attributes that stand together, in a place of the glossary. */
  private record Run(String place, Placed<?> owner, List<Attribute> attributes) {}

  private Qualifiers() {}

  /** Absent outside attributes. One that means nothing in its place has no parts. */
  static Optional<Description> at(IrScope scope, Surroundings around, Token token) {
    for (Run run : runs(scope, around)) {
      for (Attribute attribute : run.attributes) {
        Span span = run.owner.span(attribute);
        if (span.start() <= token.start() && token.start() < span.end()) {
          return Optional.of(new Description(span, describe(scope, run, attribute)));
        }
      }
    }
    return Optional.empty();
  }

  private static List<Part> describe(IrScope scope, Run run, Attribute attribute) {
    if (attribute.isGroup()) {
      return Expansion.ofGroup(scope, attribute.name());
    }
    return AttributeMeaning.of(run.place, attribute)
        .<Part>map(
            meaning -> new Prose(attribute.name() + ": " + meaning + whichOrdering(run, attribute)))
        .stream()
        .toList();
  }

  private static String whichOrdering(Run run, Attribute attribute) {
    List<Attribute> orderings =
        run.attributes.stream()
            .filter(it -> Vocabulary.of("ordering").contains(it.name()) && it.arguments().isEmpty())
            .toList();
    if (!run.place.equals(Opcode.CMPXCHG.keyword()) || !orderings.contains(attribute)) {
      return "";
    }
    return orderings.indexOf(attribute) == 0
        ? "\nThis ordering holds if the exchange succeeds."
        : "\nThis ordering holds if the exchange fails, and so only reads.";
  }

  private static List<Run> runs(IrScope scope, Surroundings around) {
    List<Run> runs = new ArrayList<>();
    around.operand().ifPresent(it -> runs.add(new Run(PARAMETER, it, it.node().attributes())));
    around.operation().ifPresent(it -> addOperation(it, runs));
    Placed<Entity> entity = scope.entity();
    Signature signature =
        entity.node() instanceof Entity.Declaration it ? it.signature() : scope.signature();
    if (signature != null) {
      runs.add(new Run("function-prefix", entity, signature.prefixes()));
      signature.parameters().forEach(it -> runs.add(new Run(PARAMETER, entity, it.attributes())));
      runs.add(new Run(FUNCTION, entity, signature.suffixes()));
    } else if (entity.node() instanceof Entity.Global global) {
      runs.add(new Run("global-prefix", entity, global.prefixes()));
      runs.add(new Run("global-property", entity, global.suffixes()));
    } else if (entity.node() instanceof Entity.AttributeGroup group) {
      runs.add(new Run(FUNCTION, entity, group.attributes()));
    }
    return runs;
  }

  private static void addOperation(Placed<Operation> placed, List<Run> runs) {
    runs.add(new Run(placed.node().opcode().keyword(), placed, placed.node().modifiers()));
    if (placed.node() instanceof Instruction it && it.detail() instanceof Instruction.Call call) {
      runs.add(new Run(FUNCTION, placed, call.attributes()));
    }
  }
}
