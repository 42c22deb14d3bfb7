package mirls.passes.fold.rewrite;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import mirls.grammar.mir.Yaml;
import mirls.grammar.text.Edit;
import mirls.passes.fold.draft.Arg;
import mirls.passes.fold.draft.Datum;
import mirls.passes.fold.draft.Draft;
import mirls.passes.fold.draft.DraftBlock;
import mirls.passes.fold.draft.DraftEdits;
import mirls.passes.fold.draft.Inst;
import mirls.passes.fold.draft.Reg;
import mirls.passes.fold.gpu.Gpu;
import mirls.passes.scope.MirScope;
import org.jspecify.annotations.Nullable;

/** One run of the pass: the function being changed, the CPU, and the record of it. */
public record Folding(Draft draft, Gpu gpu, Journal journal) {
  /** Runs the whole pass. */
  public static Folding of(Draft draft, Gpu gpu) {
    return of(draft, gpu, inst -> true);
  }

  /** Runs the pass as if it visited only some instructions. */
  public static Folding of(Draft draft, Gpu gpu, Predicate<Inst> visited) {
    Folding folding = new Folding(draft, gpu, new Journal());
    if (!isExempt(draft.scope())) {
      new Sweep(folding, visited).run();
    }
    return folding;
  }

  /** LLVM skips a function that is not to be optimised. */
  public static boolean isExempt(MirScope scope) {
    return scope.hasAttribute("optnone");
  }

  public List<Edit> edits() {
    return DraftEdits.of(draft, journal::reason);
  }

  /** Adds {@code result = opcode source} for the sake of another instruction. */
  Arg insertMove(
      DraftBlock block,
      @Nullable Inst following,
      Inst cause,
      Reg result,
      String opcode,
      Datum source) {
    Inst move = draft.insert(block, following, cause);
    return draft.define(move, result, opcode, source);
  }

  /** A scalar of {@code machineFunctionInfo}, by its keys; empty if it is not written. */
  String info(String... keys) {
    Optional<Yaml> value = draft.scope().function().property("machineFunctionInfo");
    for (String key : keys) {
      value = value.flatMap(it -> it.get(key));
    }
    return value.map(Yaml::text).orElse("");
  }
}
