package mirls.passes.verify.ir.control;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Statement;
import mirls.grammar.ir.Type;
import mirls.grammar.text.Edit;
import mirls.grammar.text.LineEdits;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Span;
import mirls.passes.check.Fix;
import mirls.passes.flow.Block;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Local;
import mirls.passes.scope.IrScope;
import mirls.passes.types.Types;

/**
 * Offers terminators for a block that has none. A phi that names the block says where it leads.
 *
 * <pre>
 * before: then: ...                    join: phi [ %a, %then ]
 * after:  then: ...;  br label %join   join: phi [ %a, %then ]
 * </pre>
 */
final class EndTheBlock {
  private final IrScope scope;
  private final IrFlow flow;

  EndTheBlock(IrScope scope) {
    this.scope = scope;
    this.flow = IrFlow.of(scope);
  }

  List<Fix> fixes(Block block) {
    List<Block> expecting = new ArrayList<>();
    for (Block other : flow.blocks()) {
      expecting.addAll(Collections.nCopies(edgesExpected(block, other), other));
    }
    // Only an invoke leads to a pad, and only a switch to more than two places.
    if (expecting.size() > 2 || expecting.stream().anyMatch(Block::isExceptionPad)) {
      return List.of();
    }
    Optional<Block> next = next(block);
    if (expecting.isEmpty()) {
      return fixes(block, Stream.concat(next.map(EndTheBlock::jump).stream(), exits(block)));
    }
    Block first = expecting.get(0);
    if (expecting.size() == 2) {
      return fixes(block, forks(block, first, expecting.get(1)));
    }
    // A next block that nothing leads to is likely the other arm of a lost condition.
    Optional<Block> orphan =
        next.filter(
            it -> it.index() != first.index() && flow.graph().predecessors(it.index()).isEmpty());
    List<Fix> fixes =
        fixes(
            block,
            Stream.concat(
                Stream.of(jump(first)), orphan.stream().flatMap(it -> forks(block, first, it))));
    return orphan.isPresent() ? fixes : Fix.preferringSole(fixes);
  }

  private int edgesExpected(Block from, Block to) {
    return to.sites().stream()
        .takeWhile(site -> site.opcode() == Opcode.PHI)
        .mapToInt(
            phi ->
                (int)
                    phi.instruction().blocks().stream()
                        .filter(it -> it.text().equals(from.name()))
                        .count())
        .max()
        .orElse(0);
  }

  private Optional<Block> next(Block block) {
    return flow.blocks().stream()
        .skip(block.index() + 1L)
        .findFirst()
        .filter(it -> !it.isExceptionPad());
  }

  private static String jump(Block target) {
    return "br label " + target.name();
  }

  private Stream<String> forks(Block block, Block one, Block other) {
    return last(block, Type.Int.I1).stream()
        .flatMap(
            condition ->
                Stream.of(List.of(one, other), List.of(other, one))
                    .map(
                        to ->
                            "br i1 %s, label %s, label %s"
                                .formatted(condition, to.get(0).name(), to.get(1).name())))
        .distinct();
  }

  private Stream<String> exits(Block block) {
    Type result = Objects.requireNonNull(scope.signature()).result().type();
    Optional<String> ret =
        result == Type.Simple.VOID
            ? Optional.of("ret void")
            : last(block, result).map(value -> "ret " + result + " " + value);
    return Stream.concat(ret.stream(), Stream.of("unreachable"));
  }

  /** The last result of a type in a block. */
  private Optional<String> last(Block block, Type type) {
    return block.sites().stream()
        .flatMap(site -> Stream.ofNullable(flow.local(site.name())))
        .filter(it -> it.type() != null && Types.of(scope).same(it.type(), type))
        .map(Local::name)
        .reduce((earlier, later) -> later);
  }

  private List<Fix> fixes(Block block, Stream<String> terminators) {
    return terminators
        .map(
            terminator -> {
              String title = "End the block with '" + terminator + "'";
              return new Fix(title, () -> List.of(append(block, terminator, title)));
            })
        .toList();
  }

  private Edit append(Block block, String terminator, String reason) {
    if (block.sites().isEmpty()) {
      Span name = Objects.requireNonNull(block.label());
      Span label = new Span(name.start(), name.end() + 1);
      return LineEdits.insertAfter(scope.source(), label, "  " + terminator, reason);
    }
    Span last = block.sites().get(block.sites().size() - 1).placed().span();
    // Debug records that follow the last instruction describe it, and need one below them.
    for (Placed<Statement> later : scope.statements(Statement.class)) {
      if (later.span().start() >= last.end()) {
        if (!(later.node() instanceof Statement.DebugRecord)) {
          break;
        }
        last = later.span();
      }
    }
    return LineEdits.insertAfter(scope.source(), last, terminator, reason);
  }
}
