package mirls.passes.describe;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import mirls.grammar.file.Language;
import mirls.grammar.ir.Type;
import mirls.passes.describe.Description.Part;
import mirls.passes.scope.MirScope;

/** Describes the registers and blocks of a machine function, and what it takes from IR. */
final class MachineWords {
  private MachineWords() {}

  static Optional<Description> at(MirScope scope, int offset) {
    return scope
        .instructionAt(offset)
        .flatMap(it -> Phrase.at(scope, Language.MIR, it.span(), offset))
        .flatMap(phrase -> Description.of(phrase.token().span(), parts(phrase)))
        .or(() -> OriginWords.at(scope, offset))
        .or(() -> BlockWords.at(scope, offset))
        .or(() -> ownName(scope, offset));
  }

  private static List<Part> parts(Phrase phrase) {
    String word = phrase.text(0);
    if (word.equals("debug-location")) {
      return MetadataWords.ofNodeAfter(phrase);
    } else if (word.startsWith("!")) {
      return MetadataWords.of(phrase);
    } else if (word.startsWith("@")) {
      return GlobalWords.of(phrase.scope(), word, Optional.empty());
    } else if (word.startsWith("&")) {
      return GlobalWords.of(phrase.scope(), "@" + word.substring(1), Optional.empty());
    }
    // There the operand's role gives the value already.
    if (phrase.text(-2).equals("G_FCONSTANT")) {
      return List.of();
    }
    return Stream.of(Type.Simple.values())
        .filter(type -> type.toString().equals(phrase.text(-1)))
        .flatMap(type -> Description.hexFloat(word, type).stream())
        .toList();
  }

  private static Optional<Description> ownName(MirScope scope, int offset) {
    return scope
        .entry("name")
        .map(entry -> entry.span(entry.node().value()))
        .filter(span -> span.touches(offset))
        .flatMap(
            span -> Description.of(span, GlobalWords.of(scope, scope.irName(), Optional.empty())));
  }
}
