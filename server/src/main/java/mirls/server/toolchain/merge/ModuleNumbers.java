package mirls.server.toolchain.merge;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import mirls.server.toolchain.merge.Outline.Part;

/** Turns LLVM's numbers of metadata and attribute groups into the user's. */
final class ModuleNumbers {
  private final Versions<Outline> texts;
  private final NamePairs toUser;
  private final NamePairs toAfter;
  private final FreshNumbers fresh;

  ModuleNumbers(Versions<Outline> texts) {
    this.texts = texts;
    this.toUser = pair(texts.user(), false);
    this.toAfter = pair(texts.after(), true);
    this.fresh =
        new FreshNumbers(
            texts.user().parts().values().stream()
                .flatMap(part -> Words.moduleWideNamesIn(texts.user().text(part)))
                .toList());
  }

  /** For a name in the print before the pass. Other kinds of name stay. */
  String ofBefore(String name) {
    if (!Words.isModuleWide(name)) {
      return name;
    }
    return toUser
        .partnerOf(name)
        .or(() -> toAfter.partnerOf(name).map(this::added))
        .orElse(name + " gone");
  }

  /** For a name in the print after the pass. Other kinds of name stay. */
  String ofAfter(String name) {
    return Words.isModuleWide(name)
        ? toAfter.sourceOf(name).flatMap(toUser::partnerOf).orElseGet(() -> added(name))
        : name;
  }

  /** What a part of the print after the pass was called before it, if it was there. */
  Optional<String> formerName(String name) {
    return Words.isModuleWide(name) ? toAfter.sourceOf(name) : Optional.of(name);
  }

  /** The nodes that a machine function defines for itself are in no IR, and keep their numbers. */
  private String added(String name) {
    return texts.after().parts().containsKey(name) ? fresh.insteadOf(name) : name;
  }

  /** Starts from what has a name in both texts, and follows the references from there. */
  private NamePairs pair(Outline other, boolean isPrint) {
    Outline before = texts.before();
    NamePairs pairs = new NamePairs();
    Deque<Map.Entry<Part, Part>> open = new ArrayDeque<>();
    BiConsumer<String, String> follow =
        (name, partner) -> {
          Part mine = before.parts().get(name);
          Part theirs = other.parts().get(partner);
          if (Words.isModuleWide(name)
              && mine != null
              && theirs != null
              && pairs.partnerOf(name).isEmpty()
              && ((!isPrint && name.startsWith("!"))
                  || content(before, mine).equals(content(other, theirs)))
              && pairs.add(name, partner)) {
            open.add(Map.entry(mine, theirs));
          }
        };
    for (Part part : before.parts().values()) {
      Part same = other.parts().get(part.name());
      if (same != null && !Words.isModuleWide(part.name())) {
        open.add(Map.entry(part, same));
      }
    }
    while (!open.isEmpty()) {
      Map.Entry<Part, Part> next = open.remove();
      references(next.getKey(), other, next.getValue(), isPrint, follow);
    }
    return pairs;
  }

  private void references(
      Part mine, Outline other, Part theirs, boolean isPrint, BiConsumer<String, String> follow) {
    Words words = mine.words();
    if (words.namesIn(texts.before().text(mine)).stream().noneMatch(Words::isModuleWide)) {
      return;
    }
    List<Line> lines = texts.before().linesOrWhole(mine);
    List<Line> others = other.linesOrWhole(theirs);
    (isPrint
            ? LinePairs.ofPass(lines, masked(words, lines), others, masked(words, others))
            : LinePairs.ofPrint(lines, others))
        .forEach(
            (at, partner) ->
                NamePairs.inSamePlaces(
                    words, lines.get(at).text(), others.get(partner).text(), follow));
    for (YamlNode property : mine.properties()) {
      YamlNode.find(theirs.properties(), property.key())
          .ifPresent(
              same ->
                  NamePairs.inSamePlaces(
                      words,
                      texts.before().source().slice(property.span()),
                      other.source().slice(same.span()),
                      follow));
    }
  }

  static List<String> masked(Words words, List<Line> lines) {
    return lines.stream().map(line -> words.withoutNumbers(line.text())).toList();
  }

  /** The words of a definition in any order, as attributes are. */
  private static List<String> content(Outline text, Part definition) {
    return Words.IR.of(Words.IR.withoutNumbers(text.text(definition))).stream()
        .map(Words.Token::text)
        .sorted()
        .toList();
  }
}
