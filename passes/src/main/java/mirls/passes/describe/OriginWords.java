package mirls.passes.describe;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.mir.MachineStatement;
import mirls.grammar.text.Span;
import mirls.grammar.text.Wording;
import mirls.passes.flow.MachineSite;
import mirls.passes.flow.Mention;
import mirls.passes.flow.MirFlow;
import mirls.passes.flow.PhysicalFlow;
import mirls.passes.origin.Origin;
import mirls.passes.origin.Origins;
import mirls.passes.scope.MirScope;

/** Says where the value in a register comes from, with one row for each step back. */
record OriginWords(MirScope scope) {
  private static final int MOST_ROWS = 24;
  private static final int LONGEST_INSTRUCTION = 72;

  static Optional<Description> at(MirScope scope, int offset) {
    OriginWords words = new OriginWords(scope);
    return words.ofOperand(offset).or(() -> words.ofLiveIn(offset));
  }

  private Optional<Description> ofOperand(int offset) {
    MachineSite site = MirFlow.of(scope).siteAt(offset).orElse(null);
    if (site == null) {
      return Optional.empty();
    }
    List<MachineOperand> operands = site.instruction().operands();
    for (int index = 0; index < operands.size(); index++) {
      if (operands.get(index) instanceof MachineOperand.Register register
          && site.span(register.nameWord()).touches(offset)) {
        Mention mention = new Mention(site, index, register);
        List<Origin> origins = Origins.of(scope, mention);
        // The line itself, or the note on a virtual register, says that much already.
        boolean isPlain =
            register.isDef()
                ? origins.stream().allMatch(it -> it.earlier().isEmpty())
                : register.isVirtual()
                    && MirFlow.of(scope).definitions(register.name()).size() == 1
                    && origins.stream().allMatch(it -> it.kind() == Origin.Kind.COMPUTED);
        return isPlain ? Optional.empty() : describe(mention.nameSpan(), origins);
      }
    }
    return Optional.empty();
  }

  private Optional<Description> ofLiveIn(int offset) {
    return scope
        .function()
        .body()
        .at(scope.placed().origin(), offset)
        .filter(it -> it.node() instanceof MachineStatement.LiveIns)
        .flatMap(line -> PhysicalFlow.of(scope))
        .flatMap(
            flow ->
                flow.liveInAt(offset)
                    .flatMap(it -> describe(it.nameSpan(), Origins.of(scope, flow, it))));
  }

  private Optional<Description> describe(Span name, List<Origin> origins) {
    if (origins.isEmpty()) {
      return Optional.empty();
    }
    List<String> rows = new ArrayList<>();
    addRows(origins, "", rows);
    String more = rows.size() > MOST_ROWS ? "\nand " + (rows.size() - MOST_ROWS) + " more" : "";
    return Description.of(
        name,
        List.of(
            new Description.Prose("The value in " + scope.source().slice(name) + " comes from:"),
            new Description.Columns(
                String.join("\n", rows.subList(0, Math.min(MOST_ROWS, rows.size()))) + more)));
  }

  /** Where the way forks, each branch starts with a dash. */
  private void addRows(List<Origin> origins, String indent, List<String> rows) {
    boolean forks = origins.size() > 1;
    for (Origin origin : origins) {
      rows.add(indent + (forks ? "- " : "") + row(origin));
      addRows(origin.earlier(), forks ? indent + "  " : indent, rows);
    }
  }

  private String row(Origin origin) {
    String line = "line " + (scope.source().lineOf(origin.place().start()) + 1) + ": ";
    String holder = Wording.shorten(origin.holder());
    String from = Wording.shorten(origin.from());
    String text = Wording.shorten(scope.source().slice(origin.place()), LONGEST_INSTRUCTION);
    return switch (origin.kind()) {
      case COPY -> line + holder + ", a copy of " + from;
      case SPILL -> line + holder + ", stored from " + from;
      case RELOAD -> line + holder + ", loaded from " + from;
      case RELOCATION ->
          line
              + holder
              + (holder.equals(from) ? ", which" : ", which is " + from + " as")
              + " the statepoint may relocate"
              + (holder.equals(from) ? "" : " it");
      case COMPUTED -> line + text;
      case LOST -> line + text + ", which does not preserve " + holder;
      case MAYBE_LOST -> line + text + ", which may not preserve " + holder;
      case CALLER -> "the caller, in " + holder;
      case UNWINDER -> "the unwinder, in " + holder;
      case UNDEFINED -> line + "the start of " + text + ", which does not list " + holder;
      case LIVE_IN -> line + "the start of " + text + ", which has no predecessor";
      case REPEATED -> line + holder + ", as above";
      case CUT -> "and so on";
    };
  }
}
