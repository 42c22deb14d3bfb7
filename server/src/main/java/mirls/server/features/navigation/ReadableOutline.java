package mirls.server.features.navigation;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.ir.Names;
import mirls.grammar.text.Wording;
import mirls.passes.describe.MangledNames;

/** Puts readable names in the place of an outline's mangled ones, which move to the detail. */
public final class ReadableOutline {
  private static final int LONGEST_NAME = 200;
  private static final Set<Heading.Kind> SYMBOLS =
      Set.of(
          Heading.Kind.FUNCTION,
          Heading.Kind.DECLARATION,
          Heading.Kind.VARIABLE,
          Heading.Kind.CONSTANT);

  private ReadableOutline() {}

  /** The demangler is asked once, for the symbols that the debug information does not name. */
  public static List<Heading> of(
      List<Heading> outline,
      ParsedFile file,
      Function<Set<String>, Map<String, String>> demangler) {
    Map<String, String> readable = new HashMap<>();
    Set<String> unnamed = new LinkedHashSet<>();
    for (Heading heading : outline.stream().flatMap(ReadableOutline::symbolsIn).toList()) {
      symbolOf(heading)
          .ifPresent(
              symbol ->
                  debugName(file, heading)
                      .ifPresentOrElse(
                          name -> readable.put(symbol, name), () -> unnamed.add(symbol)));
    }
    readable.putAll(demangler.apply(unnamed));
    return readable.isEmpty() ? outline : renamed(outline, readable);
  }

  private static Stream<Heading> symbolsIn(Heading heading) {
    return heading.kind() == Heading.Kind.MODULE ? heading.children().stream() : Stream.of(heading);
  }

  private static Optional<String> symbolOf(Heading heading) {
    return SYMBOLS.contains(heading.kind())
        ? MangledNames.symbolOf(heading.name())
        : Optional.empty();
  }

  /** The outline of a dump parses none of its sections. */
  private static Optional<String> debugName(ParsedFile file, Heading heading) {
    String name = heading.name().startsWith("@") ? heading.name() : Names.of('@', heading.name());
    return file.dump().isPresent()
        ? Optional.empty()
        : file.moduleAt(heading.nameSpan().start())
            .flatMap(module -> MangledNames.qualified(module.ir(), name));
  }

  private static List<Heading> renamed(List<Heading> headings, Map<String, String> readable) {
    return headings.stream().map(heading -> renamed(heading, readable)).toList();
  }

  private static Heading renamed(Heading heading, Map<String, String> readable) {
    Optional<String> name = symbolOf(heading).map(readable::get).filter(it -> !it.isBlank());
    return new Heading(
        heading.kind(),
        name.map(it -> Wording.shorten(it, LONGEST_NAME)).orElse(heading.name()),
        name.isPresent()
            ? heading.detail() + ", " + Wording.shorten(heading.name())
            : heading.detail(),
        heading.span(),
        heading.nameSpan(),
        heading.kind() == Heading.Kind.MODULE
            ? renamed(heading.children(), readable)
            : heading.children());
  }
}
