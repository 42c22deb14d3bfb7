package mirls.server.features;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import mirls.grammar.text.Wording;
import mirls.passes.describe.Description;
import mirls.passes.describe.SourcePlace;

/**
 * Shows what a word of IR means.
 *
 * @param sources gives the URI of a source file, if it is there
 * @param demangler gives the readable form of a symbol, if it can
 */
public record WordHover(
    Markup markup,
    Function<SourcePlace, Optional<String>> sources,
    Function<String, Optional<String>> demangler) {
  private static final int LONGEST_NAME = 1000;

  public Optional<HoverText> of(Description description) {
    List<String> blocks =
        description.parts().stream().flatMap(part -> render(part).stream()).toList();
    return blocks.isEmpty()
        ? Optional.empty()
        : Optional.of(new HoverText(description.span(), String.join("\n\n", blocks)));
  }

  private Optional<String> render(Description.Part part) {
    if (part instanceof Description.Mangled name) {
      return (name.text().isEmpty() ? demangler.apply(name.symbol()) : Optional.of(name.text()))
          .map(it -> markup.preformatted(Wording.shorten(it, LONGEST_NAME)));
    } else if (part instanceof Description.Trail trail) {
      return Optional.of(trail.text(this::link, markup::paragraph));
    } else if (part instanceof Description.Code) {
      return Optional.of(markup.ir(part.text()));
    }
    return Optional.of(
        part instanceof Description.Columns
            ? markup.preformatted(part.text())
            : markup.paragraph(part.text()));
  }

  /** The label has the line already, which is all that plain text could add. */
  private String link(SourcePlace place) {
    return Optional.of(place)
        .filter(it -> markup == Markup.MARKDOWN && it.line() > 0)
        .flatMap(sources)
        .map(uri -> markup.link(place.label(), uri, place.line()))
        .orElseGet(() -> markup.paragraph(place.label()));
  }
}
