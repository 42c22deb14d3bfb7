package mirls.server.toolchain;

import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mirls.grammar.ir.FunctionDefinition;
import mirls.grammar.text.Edit;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Span;

/**
 * Finds the functions that cause a message which names none, by having LLVM verify the module with
 * the bodies of the others left out.
 */
final class BodySearch {
  private static final int MOST_RUNS = 24;

  private final ModuleInput input;
  private final UnaryOperator<String> errorsOf;
  private final List<Placed<FunctionDefinition>> functions;
  private int runs;

  BodySearch(ModuleInput input, UnaryOperator<String> errorsOf) {
    this.input = input;
    this.errorsOf = errorsOf;
    this.functions =
        input.module().ir().all(FunctionDefinition.class).stream()
            .filter(it -> it.node().closed() && it.node().signature() != null)
            .toList();
  }

  /** None if the message comes without any body too, or LLVM cannot read the module that way. */
  List<Placed<FunctionDefinition>> causesOf(String message) {
    return functions.isEmpty() || comes(message, 0, 0)
        ? List.of()
        : search(message, 0, functions.size()).toList();
  }

  private Stream<Placed<FunctionDefinition>> search(String message, int from, int to) {
    if (!comes(message, from, to)) {
      return Stream.empty();
    }
    int middle = (from + to) / 2;
    return middle == from
        ? Stream.of(functions.get(from))
        : Stream.concat(search(message, from, middle), search(message, middle, to));
  }

  private boolean comes(String message, int from, int to) {
    List<Edit> emptied =
        IntStream.range(0, functions.size())
            .filter(index -> index < from || index >= to)
            .mapToObj(index -> withoutBody(functions.get(index)))
            .toList();
    return ++runs <= MOST_RUNS
        && errorsOf.apply(input.textWith(emptied)).lines().anyMatch(message::equals);
  }

  private static Edit withoutBody(Placed<FunctionDefinition> function) {
    int start = function.span(Objects.requireNonNull(function.node().signature())).end();
    return new Edit(new Span(start, function.span().end()), " { unreachable }", "");
  }
}
