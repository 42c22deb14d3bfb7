package mirls.passes.statepoint.pointers;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Type;
import mirls.grammar.ir.TypeUse;
import mirls.grammar.text.Edit;
import mirls.grammar.text.LineEdits;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import mirls.grammar.text.Word;
import mirls.passes.flow.Block;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Site;
import mirls.passes.scope.IrScope;

/**
 * Gives edges out of invokes a block of their own, for relocations that only that edge may run.
 *
 * <pre>
 * before: invoke ... unwind label %pad           pad: landingpad
 * after:  invoke ... unwind label %pad.edge      pad.edge: landingpad;  br label %pad
 * </pre>
 */
final class EdgeBlocks {
  private record EdgeBlock(String name, String pad, List<String> body) {}

  private final IrScope scope;
  private final IrFlow flow;
  private final boolean retypes;
  private final Map<Exit, EdgeBlock> blocks = new LinkedHashMap<>();
  private final Map<List<Integer>, String> namesByEdge = new HashMap<>();

  EdgeBlocks(IrScope scope, Repair repair, NewNames names) {
    this.scope = scope;
    this.flow = IrFlow.of(scope);
    this.retypes = repair.padRoute() == Pads.Route.RETYPED;
    List<Exit> exits = new ArrayList<>(repair.split());
    exits.sort(
        Comparator.<Exit>comparingInt(it -> it.instruction().position()).thenComparing(Exit::kind));
    for (Exit exit : exits) {
      Block target = exit.target(flow);
      String name = names.take(NewNames.stem(target.name()) + "edge");
      EdgeBlock block = new EdgeBlock(name, "", new ArrayList<>());
      if (exit.kind() == Exit.Kind.UNWIND) {
        Site pad = Pads.of(target);
        block = new EdgeBlock(name, names.take(NewNames.stem(pad.name()) + "pad"), block.body);
        block.body.add(block.pad + " = landingpad " + typeAndClauses(pad));
      }
      blocks.put(exit, block);
      namesByEdge.put(List.of(exit.instruction().block(), target.index()), name);
    }
  }

  /** Puts an instruction where it runs right after a statepoint is left by one exit. */
  void add(Exit exit, String text, Insertions insertions) {
    EdgeBlock block = blocks.get(exit);
    if (block != null) {
      block.body.add(text);
    } else if (exit.kind() == Exit.Kind.RETURN) {
      insertions.after(exit.instruction(), text);
    } else {
      insertions.atStartOf(exit.target(flow).index(), text);
    }
  }

  String token(Exit exit) {
    if (exit.kind() != Exit.Kind.UNWIND) {
      return exit.instruction().name();
    }
    EdgeBlock block = blocks.get(exit);
    return block != null ? block.pad : Pads.of(exit.target(flow)).name();
  }

  /** A phi with a value for each of some predecessors, named as they are once edges are split. */
  String phi(Type type, int block, List<Integer> predecessors, List<String> values) {
    List<String> entries = new ArrayList<>();
    for (int from : predecessors) {
      String label = namesByEdge.getOrDefault(List.of(from, block), flow.blocks().get(from).name());
      entries.add("[ " + values.get(entries.size()) + ", " + label + " ]");
    }
    return "phi " + type + " " + String.join(", ", entries);
  }

  List<Edit> edits(Insertions insertions, String reason) {
    List<Edit> edits = new ArrayList<>();
    Set<Integer> targets = new LinkedHashSet<>();
    blocks.forEach(
        (exit, block) -> {
          edits.add(new Edit(exit.instruction().span(exit.label()), block.name, reason));
          edits.add(write(exit, block, insertions, reason));
          targets.add(exit.target(flow).index());
        });
    targets.forEach(target -> edits.addAll(redirectPhis(target, reason)));
    for (Site pad : Pads.all(flow)) {
      if (targets.contains(pad.block())) {
        edits.addAll(dissolve(pad, insertions, reason));
      } else if (retypes) {
        edits.add(new Edit(pad.span(Pads.type(pad)), "token", reason));
      }
    }
    return edits;
  }

  private Edit write(Exit exit, EdgeBlock block, Insertions insertions, String reason) {
    SourceText source = scope.source();
    Span invoke = exit.instruction().placed().span();
    List<String> lines = new ArrayList<>(List.of(block.name.substring(1) + ":"));
    lines.addAll(block.body);
    lines.add("br label " + exit.label().text());
    String margin = source.lineBreak() + source.indentationAt(scope.entity().span().start());
    return Edit.insert(
        LineEdits.endWithComment(source, invoke), margin + insertions.join(invoke, lines), reason);
  }

  private List<Edit> redirectPhis(int block, String reason) {
    List<Edit> edits = new ArrayList<>();
    for (Site site : flow.blocks().get(block).sites()) {
      for (Word from :
          site.opcode() == Opcode.PHI ? site.instruction().blocks() : List.<Word>of()) {
        String name = namesByEdge.get(List.of(flow.blockIndex(from.text()), block));
        if (name != null) {
          edits.add(new Edit(site.span(from), name, reason));
        }
      }
    }
    return edits;
  }

  /** The copies on the edges take the place of a landing pad. */
  private List<Edit> dissolve(Site pad, Insertions insertions, String reason) {
    List<Integer> callers = flow.graph().predecessors(pad.block());
    List<String> copies =
        callers.stream().map(from -> token(Exit.along(flow, from, pad.block()))).toList();
    List<String> lines = insertions.takePhis(pad.block());
    List<Edit> edits = new ArrayList<>();
    Type type = Pads.type(pad).type();
    if (retypes || type == Type.Simple.TOKEN) {
      flow.uses(pad.name()).forEach(use -> edits.add(new Edit(use.span(), copies.get(0), reason)));
      insertions.keepNumberAfter(pad);
    } else {
      lines.add(pad.name() + " = " + phi(type, pad.block(), callers, copies));
    }
    Span span = pad.placed().span();
    edits.add(
        lines.isEmpty()
            ? LineEdits.remove(scope.source(), span, reason)
            : new Edit(span, insertions.join(span, lines), reason));
    return edits;
  }

  private String typeAndClauses(Site pad) {
    TypeUse type = Pads.type(pad);
    return (retypes ? "token" : scope.text(pad.placed(), type))
        + scope.source().slice(new Span(pad.span(type).end(), pad.placed().span().end()));
  }
}
