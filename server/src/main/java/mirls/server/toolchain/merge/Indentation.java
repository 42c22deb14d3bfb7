package mirls.server.toolchain.merge;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;

/** How the user indents what LLVM indents by so much, in one function. */
final class Indentation {
  private final Versions<SourceText> sources;
  private final Map<String, String> known = new HashMap<>();
  private final String ownMargin;
  private final int printedMargin;

  Indentation(FunctionVersions function, Map<Integer, Integer> toUser) {
    sources = function.texts().map(Outline::source);
    Versions<List<Line>> lines = function.parts().map(Outline.Part::lines);
    toUser.forEach(
        (printed, written) -> {
          Span place = lines.user().get(written).span();
          if (startsLine(place)) {
            known.putIfAbsent(
                of(sources.before(), lines.before().get(printed)),
                sources.user().indentationAt(place.start()));
          }
        });
    ownMargin = of(sources.user(), lines.user().get(0));
    printedMargin = of(sources.before(), lines.before().get(0)).length();
  }

  /** For a statement of the print after the pass. */
  String of(Line line) {
    String printed = of(sources.after(), line);
    return known.getOrDefault(
        printed, ownMargin + printed.substring(Math.min(printedMargin, printed.length())));
  }

  /** Shifts a statement that entered a bundle, or left one. */
  void follow(Span place, Line before, Line after, Rewriter rewriter) {
    if (startsLine(place) && !of(sources.before(), before).equals(of(sources.after(), after))) {
      SourceText source = sources.user();
      rewriter.replace(
          new Span(source.lineStart(source.lineOf(place.start())), place.start()), of(after));
    }
  }

  private boolean startsLine(Span place) {
    return sources.user().firstNonBlank(sources.user().lineOf(place.start())) == place.start();
  }

  private static String of(SourceText source, Line line) {
    return source.indentationAt(line.span().start());
  }
}
