package mirls.passes.describe;

import java.util.List;
import java.util.Optional;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.Metadata;
import mirls.grammar.ir.Names;
import mirls.grammar.text.Token;
import mirls.passes.describe.Description.Part;
import mirls.passes.describe.Description.Trail;
import mirls.passes.scope.Scope;

/** Describes the words that start with {@code !} or {@code #}, in IR and in machine code. */
final class MetadataWords {
  private MetadataWords() {}

  static List<Part> of(Phrase phrase) {
    String word = phrase.text(0);
    if (word.startsWith("#")) {
      return Description.entry("debug-record", word);
    } else if (!word.startsWith("!")) {
      return List.of();
    } else if (reference(phrase.token()).isPresent()) {
      return ofNode(phrase);
    } else if (phrase.text(1).equals("(")) {
      return Description.joined(ofNode(phrase), Description.entry("node", word));
    } else if (phrase.text(1).equals("=")) {
      return Description.joined(
          Description.entry("named", word), Expansion.ofNode(phrase.scope(), word));
    }
    List<Part> attached = ofNodeAfter(phrase);
    boolean isPlaced = attached.stream().anyMatch(Trail.class::isInstance);
    return isPlaced
        ? attached
        : Description.joined(Description.entry("attachment", word), attached);
  }

  /** For a word that a node follows, such as {@code !dbg}. */
  static List<Part> ofNodeAfter(Phrase phrase) {
    return phrase.text(1).startsWith("!") ? ofNode(phrase.moved(1)) : List.of();
  }

  /** The canonical name, if the token is like {@code !12}. */
  static Optional<String> reference(Token token) {
    return Optional.of(token.text().replace(" ", "").replace("\t", ""))
        .filter(name -> name.startsWith("!") && Names.isNumbered(name))
        .map(Names::canonical);
  }

  private static List<Part> ofNode(Phrase phrase) {
    Scope scope = phrase.scope();
    Optional<String> name = reference(phrase.token());
    Optional<Metadata> node =
        name.<Metadata>map(it -> new Metadata.Reference(0, 0, it)).or(() -> inline(phrase));
    List<Part> trail =
        node
            .map(it -> SourcePlace.trailOf(scope.symbols(), it))
            .filter(places -> !places.isEmpty())
            .<Part>map(Trail::new)
            .stream()
            .toList();
    return Description.joined(trail, name.map(it -> Expansion.ofNode(scope, it)).orElse(List.of()));
  }

  private static Optional<Metadata> inline(Phrase phrase) {
    return phrase.text(1).equals("(")
        ? phrase
            .parse("!0 =", phrase.throughGroupAt(1), Entity.MetadataDefinition.class)
            .map(Entity.MetadataDefinition::node)
        : Optional.empty();
  }
}
