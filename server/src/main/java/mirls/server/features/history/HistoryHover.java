package mirls.server.features.history;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import mirls.grammar.text.Wording;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Analysis;
import mirls.passes.scope.IrScope;
import mirls.passes.scope.MirScope;
import mirls.passes.scope.Scope;
import mirls.server.features.HoverText;
import mirls.server.features.Markup;
import mirls.server.features.UnifiedDiff;
import mirls.server.features.history.Lineage.Deed;
import mirls.server.features.history.Lineage.Event;

/** In a dump: on a banner what its pass changed, and on an opcode what the passes did to it. */
public record HistoryHover(String uri, Analysis analysis, Markup markup, Workers workers) {
  private static final int MOST_DIFF_LINES = 60;

  public Optional<HoverText> at(int offset) {
    return History.of(analysis)
        .flatMap(history -> ofBanner(history, offset).or(() -> ofOpcode(history, offset)));
  }

  private Optional<HoverText> ofBanner(History history, int offset) {
    return history
        .changeAt(offset)
        .filter(change -> change.banner().span().touches(offset))
        .map(
            change -> {
              String head = markup.paragraph(change.title() + ", " + change.summary());
              return new HoverText(
                  change.banner().span(), change.hasDiff() ? head + "\n\n" + diff(change) : head);
            });
  }

  private String diff(SectionChange change) {
    SectionChange.Texts texts = change.texts();
    List<String> lines =
        UnifiedDiff.between("", texts.before(), texts.after()).lines().skip(2).toList();
    int hidden = lines.size() - MOST_DIFF_LINES;
    return markup.diff(
        lines.stream().limit(MOST_DIFF_LINES).collect(Collectors.joining("\n"))
            + (hidden > 0 ? "\n... and " + Wording.count(hidden, "more line") : ""));
  }

  private Optional<HoverText> ofOpcode(History history, int offset) {
    Span opcode =
        analysis
            .scopes(Span.at(offset), workers)
            .flatMap(scope -> opcodeAt(scope, offset).stream())
            .filter(span -> span.touches(offset))
            .findFirst()
            .orElse(null);
    Step step = history.stepAt(offset).filter(it -> it.holds(offset)).orElse(null);
    if (opcode == null || step == null) {
      return Optional.empty();
    }
    List<Event> events = history.lineageOf(step).of(step, offset, workers);
    boolean tellsNothing =
        events.isEmpty()
            || (events.size() == 1 && events.get(0).deed() == Deed.FOUND && step.isFirst());
    return tellsNothing ? Optional.empty() : Optional.of(new HoverText(opcode, sentences(events)));
  }

  private static Optional<Span> opcodeAt(Scope scope, int offset) {
    return scope instanceof MirScope mir
        ? mir.instructionAt(offset).map(it -> it.span(it.node().opcodeWord()))
        : ((IrScope) scope).instructionAt(offset).map(it -> it.span(it.node().opcodeWord()));
  }

  /** Passes that did the same one after the other share a sentence. */
  private String sentences(List<Event> events) {
    List<String> sentences = new ArrayList<>();
    for (int first = 0, end = 0; first < events.size(); first = end) {
      Deed deed = events.get(first).deed();
      while (end < events.size() && events.get(end).deed() == deed) {
        end++;
      }
      sentences.add(
          events.subList(first, end).stream()
              .map(this::link)
              .collect(Collectors.joining(", ", lead(deed), ".")));
    }
    return String.join(" ", sentences);
  }

  private static String lead(Deed deed) {
    return switch (deed) {
      case FOUND -> "In the first copy, ";
      case MADE -> "Made by ";
      case CHANGED -> "Changed by ";
      case MOVED -> "Moved by ";
      case REMOVED -> "Removed by ";
    };
  }

  private String link(Event event) {
    SourceText source = analysis.file().source();
    String label = event.deed() == Deed.FOUND ? event.step().banner().when() : event.step().by();
    return markup.link(label, uri, source.lineOf(event.offset()) + 1);
  }
}
