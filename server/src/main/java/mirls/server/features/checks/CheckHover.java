package mirls.server.features.checks;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import mirls.grammar.lit.CheckLine;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import mirls.grammar.text.Word;
import mirls.grammar.text.Wording;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Analysis;
import mirls.passes.lit.Checks;
import mirls.passes.lit.Checks.Check;
import mirls.passes.lit.OptionValues;
import mirls.server.features.HoverText;
import mirls.server.features.Markup;

/** Hover in RUN and CHECK lines. */
public record CheckHover(Analysis analysis, Markup markup, Workers workers) {
  private static final int MOST_LINES = 8;
  private static final int LONGEST_LINE = 160;

  public Optional<HoverText> at(int offset) {
    Checks checks = analysis.test().checks();
    CheckNames names = new CheckNames(checks);
    Optional<Check> check = checks.at(offset);
    return check
        .filter(it -> it.line().head().touches(offset))
        .map(this::directive)
        .or(
            () ->
                names
                    .at(offset)
                    .map(
                        it ->
                            it.kind() == CheckName.Kind.PREFIX ? prefix(it) : variable(it, names)))
        .or(() -> check.flatMap(it -> new PatternHover(analysis, it, markup, workers).at(offset)))
        .or(() -> option(offset));
  }

  private HoverText directive(Check check) {
    CheckLine line = check.line();
    List<String> blocks = new ArrayList<>();
    String function =
        analysis
            .test()
            .functions()
            .of(check)
            .map(it -> " It checks " + Wording.shorten(it.name()) + ".")
            .orElse("");
    blocks.add(
        markup.paragraph(
            line.kind().meaning()
                + (line.isLiteral() ? " Its pattern is all plain text." : "")
                + function));
    List<Span> runs =
        analysis.test().checks().runsOf(check).stream().map(it -> it.call().line().span()).toList();
    blocks.add(markup.paragraph("Read by " + Wording.count(runs.size(), "RUN line") + ":"));
    blocks.add(markup.preformatted(numbered(runs)));
    return new HoverText(line.head(), String.join("\n\n", blocks));
  }

  private HoverText prefix(CheckName name) {
    Checks checks = analysis.test().checks();
    int runs = checks.runsWith(name.name()).size();
    String text =
        runs == 0
            ? "A prefix for the directives of another file"
            : "A prefix of %s, in %s"
                .formatted(
                    Wording.count(checks.withPrefix(name.name()).size(), "directive"),
                    Wording.count(runs, "RUN line"));
    return new HoverText(name.span(), markup.paragraph(text));
  }

  private HoverText variable(CheckName name, CheckNames names) {
    List<Span> definitions = names.definitions(name);
    String text;
    if (name.name().startsWith("@")) {
      text =
          markup.paragraph(
              "The number of this line: " + (source().lineOf(name.span().start()) + 1));
    } else if (name.defines()) {
      long uses = names.like(name).stream().filter(it -> !it.defines()).count();
      text =
          markup.paragraph(
              "Defines the variable " + name.name() + ", which has " + Wording.count(uses, "use"));
    } else if (definitions.isEmpty()) {
      text =
          markup.paragraph("The variable " + name.name() + " has no definition before this line");
    } else {
      text =
          markup.paragraph("The variable " + name.name() + " holds what it got on:")
              + "\n\n"
              + markup.preformatted(numbered(definitions));
    }
    return new HoverText(name.span(), text);
  }

  private Optional<HoverText> option(int offset) {
    for (OptionValues values : RunOptions.at(analysis, offset)) {
      for (Word name : values.names()) {
        if (name.span().touches(offset) && values.known().contains(name.text())) {
          String description = values.description().apply(name.text());
          return Optional.of(
              new HoverText(
                  name.span(),
                  markup.paragraph(
                      "A " + values.noun() + (description.isEmpty() ? "" : ": " + description))));
        }
      }
    }
    return Optional.empty();
  }

  private String numbered(List<Span> places) {
    List<String> lines = new ArrayList<>();
    for (Span place : places.subList(0, Math.min(places.size(), MOST_LINES))) {
      int line = source().lineOf(place.start());
      String text = source().slice(source().line(line)).replaceFirst("^[\\s;#]+", "");
      lines.add((line + 1) + ": " + Wording.shorten(text, LONGEST_LINE));
    }
    if (places.size() > MOST_LINES) {
      lines.add("and " + (places.size() - MOST_LINES) + " more");
    }
    return String.join("\n", lines);
  }

  private SourceText source() {
    return analysis.file().source();
  }
}
