package mirls.server.features.extract;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.Signature;
import mirls.grammar.ir.Vocabulary;
import mirls.grammar.text.Node;
import mirls.grammar.text.Placed;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;

/**
 * Makes the header of a definition a declaration that is called in the same way.
 *
 * <pre>
 * before: define internal fastcc i32 &#64;g(i32 %x) #0 comdat personality ptr &#64;p !dbg !7 {
 * after:  declare dso_local fastcc i32 &#64;g(i32 %x) #0
 * </pre>
 */
final class Declarations {
  private static final Set<String> LOCAL = Set.of("internal", "private");
  private static final Set<String> OF_DEFINITIONS = Set.of("comdat", "section", "partition");

  private Declarations() {}

  static String of(SourceText source, Placed<Signature> header) {
    Signature signature = header.node();
    List<String> words = new ArrayList<>(List.of("declare"));
    boolean isLocal = signature.prefixes().stream().anyMatch(it -> LOCAL.contains(it.name()));
    if (isLocal && Attribute.find(signature.prefixes(), "dso_local").isEmpty()) {
      words.add("dso_local");
    }
    signature.prefixes().stream()
        .filter(it -> !Vocabulary.of("linkage").contains(it.name()))
        .forEach(it -> words.add(text(source, header, it)));
    words.add(text(source, header, signature.result()));
    List<String> parameters = new ArrayList<>();
    signature.parameters().forEach(it -> parameters.add(withoutName(source, header, it)));
    if (signature.variadic()) {
      parameters.add("...");
    }
    words.add(signature.name().text() + "(" + String.join(", ", parameters) + ")");
    signature.suffixes().stream()
        .filter(it -> !OF_DEFINITIONS.contains(it.name()))
        .forEach(it -> words.add(text(source, header, it)));
    return String.join(" ", words);
  }

  private static String withoutName(
      SourceText source, Placed<Signature> header, Signature.Parameter parameter) {
    int end = parameter.name() == null ? parameter.end() : parameter.name().start();
    return source.slice(new Span(parameter.start(), end).shift(header.origin())).strip();
  }

  private static String text(SourceText source, Placed<?> header, Node part) {
    return source.slice(header.span(part));
  }
}
