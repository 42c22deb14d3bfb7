package mirls.passes.describe;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import mirls.grammar.ir.Type;
import mirls.grammar.text.Span;
import mirls.passes.glossary.Glossary;
import mirls.passes.glossary.HexFloat;

/** What one word means. All of it is plain text. */
public record Description(Span span, List<Part> parts) {
  public sealed interface Part {
    String text();
  }

  public record Prose(String text) implements Part {}

  /** Lines of IR. */
  public record Code(String text) implements Part {}

  /** Lines whose columns are aligned with blanks. */
  public record Columns(String text) implements Part {}

  /** Where something is in the source, and then each call that it was inlined at. */
  public record Trail(List<SourcePlace> places) implements Part {
    @Override
    public String text() {
      return text(SourcePlace::label, UnaryOperator.identity());
    }

    /** Such as {@code a.cpp:3:38 in sq, inlined into sum at a.cpp:7:10}. */
    public String text(Function<SourcePlace, String> label, UnaryOperator<String> prose) {
      SourcePlace first = places.get(0);
      StringBuilder text = new StringBuilder(label.apply(first));
      text.append(prose.apply(first.function().isEmpty() ? "" : " in " + first.function()));
      for (SourcePlace call : places.subList(1, places.size())) {
        String into = call.function().isEmpty() ? "" : " into " + call.function();
        text.append(prose.apply(", inlined" + into + " at ")).append(label.apply(call));
      }
      return text.toString();
    }
  }

  /**
   * A name that a compiler has mangled.
   *
   * @param text its qualified name in the debug information; empty if there is none
   */
  public record Mangled(String symbol, String text) implements Part {}

  static Optional<Description> of(Span span, List<Part> parts) {
    return parts.isEmpty() ? Optional.empty() : Optional.of(new Description(span, parts));
  }

  /** The sentence of a glossary, after its word; nothing if it has none. */
  static List<Part> entry(String place, String word) {
    return Glossary.WORDS
        .sentence(place, word)
        .<Part>map(it -> new Prose(word + ": " + it))
        .stream()
        .toList();
  }

  /** The value of a floating-point literal that is written as its bits; nothing for another. */
  static List<Part> hexFloat(String literal, Type type) {
    return HexFloat.value(literal, type)
        .<Part>map(it -> new Prose(literal + " is " + it + "."))
        .stream()
        .toList();
  }

  static List<Part> joined(List<Part> first, List<Part> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}
