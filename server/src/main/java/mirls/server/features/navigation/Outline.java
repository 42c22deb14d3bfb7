package mirls.server.features.navigation;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.file.ParsedModule;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.FunctionDefinition;
import mirls.grammar.ir.Names;
import mirls.grammar.ir.Statement;
import mirls.grammar.mir.MachineFunction;
import mirls.grammar.mir.MachineStatement;
import mirls.grammar.text.Node;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Span;
import mirls.grammar.text.Word;
import mirls.grammar.text.Wording;

/** The modules, functions, globals and blocks of a file, as a tree in source order. */
public final class Outline {
  private Outline() {}

  public static List<Heading> of(ParsedFile file) {
    List<Heading> headings = new ArrayList<>();
    for (ParsedModule module : file.modules()) {
      List<Heading> members = members(module);
      if (file.modules().size() > 1 && !module.name().isBlank()) {
        Span span = module.range();
        headings.add(
            new Heading(
                Heading.Kind.MODULE,
                module.name(),
                module.language().name(),
                span,
                Span.at(span.start()),
                members));
      } else {
        headings.addAll(members);
      }
    }
    return headings;
  }

  private static List<Heading> members(ParsedModule module) {
    List<Heading> members = new ArrayList<>();
    module.ir().all(Entity.class).forEach(entity -> entity(entity).ifPresent(members::add));
    module
        .machineFunctions()
        .all(0, MachineFunction.class)
        .forEach(it -> members.add(machineFunction(it)));
    return members;
  }

  /** Numbered metadata and attribute groups would bury the rest. */
  private static Optional<Heading> entity(Placed<Entity> placed) {
    Word name = placed.node().name();
    if (name == null) {
      return Optional.empty();
    }
    Heading.Kind kind;
    String detail = "";
    List<Heading> children = List.of();
    if (placed.node() instanceof FunctionDefinition function) {
      kind = Heading.Kind.FUNCTION;
      detail = function.signature() == null ? "" : function.signature().type().toString();
      children =
          blocks(
              function.body().all(placed.origin(), Statement.class),
              it -> it instanceof Statement.Label label ? label.name().substring(1) : "");
    } else if (placed.node() instanceof Entity.Declaration declaration) {
      kind = Heading.Kind.DECLARATION;
      detail = declaration.signature().type().toString();
    } else if (placed.node() instanceof Entity.Global global) {
      kind =
          global.kind() == Entity.Global.Kind.CONSTANT
              ? Heading.Kind.CONSTANT
              : Heading.Kind.VARIABLE;
      detail = global.type().type().toString();
    } else if (placed.node() instanceof Entity.TypeDefinition) {
      kind = Heading.Kind.TYPE;
    } else if (placed.node() instanceof Entity.MetadataDefinition
        && !Names.isNumbered(name.text())) {
      kind = Heading.Kind.METADATA;
    } else {
      return Optional.empty();
    }
    return Optional.of(
        new Heading(
            kind,
            name.text(),
            Wording.shorten(detail),
            placed.span(),
            placed.span(name),
            children));
  }

  private static Heading machineFunction(Placed<MachineFunction> placed) {
    MachineFunction function = placed.node();
    List<Heading> blocks =
        blocks(
            function.body().all(placed.origin(), MachineStatement.class),
            it -> it instanceof MachineStatement.BlockHeader header ? header.label().text() : "");
    Span name =
        function
            .entry(placed.origin(), "name")
            .map(entry -> entry.span(entry.node().value()))
            .orElse(Span.at(placed.origin()));
    return new Heading(
        Heading.Kind.FUNCTION,
        function.name().isBlank() ? "(no name)" : function.name(),
        "machine function",
        placed.span(),
        name,
        blocks);
  }

  /** A block reaches from its label to the last statement before the next label. */
  private static <T extends Node> List<Heading> blocks(
      List<Placed<T>> statements, Function<T, String> labelOf) {
    List<Heading> blocks = new ArrayList<>();
    int last = statements.size() - 1;
    for (int index = last; index >= 0; index--) {
      String label = labelOf.apply(statements.get(index).node());
      if (!label.isEmpty()) {
        Span head = statements.get(index).span();
        blocks.add(
            new Heading(
                Heading.Kind.BLOCK,
                label,
                "",
                head.union(statements.get(last).span()),
                head,
                List.of()));
        last = index - 1;
      }
    }
    Collections.reverse(blocks);
    return blocks;
  }
}
