package mirls.server.toolchain.merge;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import mirls.server.toolchain.merge.Outline.Part;
import org.jspecify.annotations.Nullable;

/** Merges a module part by part. What the pass left alone keeps its text. */
final class ModuleMerge {
  private final Versions<Outline> texts;
  private final List<Span> comments;
  private final ModuleNumbers numbers;

  ModuleMerge(Versions<Outline> texts, List<Span> comments) {
    this.texts = texts;
    this.comments = comments;
    this.numbers = new ModuleNumbers(texts);
  }

  /** The functions and globals of the user's that the pass changed. */
  List<Part> changedParts() {
    return texts.after().parts().values().stream()
        .filter(
            part ->
                !Words.isModuleWide(part.name())
                    && texts.user().parts().containsKey(part.name())
                    && isChanged(part))
        .toList();
  }

  /** The spared functions stay as they are. Empty if the text's layout makes two edits collide. */
  Optional<String> merge(Map<String, Effort> efforts, Set<String> spared) {
    try {
      return Optional.of(rewrite(efforts, spared));
    } catch (IllegalArgumentException overlap) {
      return Optional.empty();
    }
  }

  private String rewrite(Map<String, Effort> efforts, Set<String> spared) {
    Rewriter rewriter = new Rewriter(texts.user().source(), comments);
    Part previous = null;
    for (Part next : texts.after().parts().values()) {
      Part own = texts.user().parts().get(numbers.ofAfter(next.name()));
      if (!spared.contains(next.name())
          && isChanged(next)
          && (next.isMachineFunction() || texts.user().hasIr())) {
        if (own != null) {
          change(own, next, efforts.getOrDefault(next.name(), Effort.LEAST), rewriter);
        } else if (!Words.isModuleWide(next.name())) {
          add(next, previous, rewriter);
        }
      }
      previous = own == null || Words.isModuleWide(next.name()) ? previous : own;
    }
    Set<String> kept =
        texts.after().parts().keySet().stream().map(numbers::ofAfter).collect(Collectors.toSet());
    List<Part> gone =
        texts.before().parts().keySet().stream()
            .map(numbers::ofBefore)
            .filter(name -> !kept.contains(name))
            .flatMap(name -> Stream.ofNullable(texts.user().parts().get(name)))
            .toList();
    new NumberedDefinitions(texts, numbers, rewriter).settle(gone);
    return rewriter.result();
  }

  private void change(Part own, Part next, Effort effort, Rewriter rewriter) {
    Versions<Part> parts = function(next).orElse(null);
    if (parts != null) {
      FunctionVersions function = FunctionVersions.of(texts, parts, numbers, effort);
      if (own.isMachineFunction()) {
        YamlMerge.run(function, rewriter);
      }
      new BodyMerge(function, rewriter).run();
    } else if (!own.isMachineFunction()) {
      String printed = rewriter.fitted(after(next), own.span());
      rewriter.replace(
          own.span(),
          former(next)
              .filter(
                  old ->
                      effort.level() == Effort.Level.WORDS
                          && old.lines().isEmpty()
                          && next.lines().isEmpty())
              .map(
                  old ->
                      WordMerge.of(
                          Words.IR, new Versions<>(texts.user().text(own), before(old), printed)))
              .orElse(printed));
    }
  }

  private void add(Part next, @Nullable Part previous, Rewriter rewriter) {
    SourceText source = texts.user().source();
    if (next.isMachineFunction()) {
      String document = after(next).replaceAll("\\A---\n|\n\\.\\.\\.\\s*\\z", "").stripTrailing();
      rewriter.insert(
          source.length(),
          (source.content().endsWith("\n") ? "" : "\n") + "---\n" + document + "\n...\n");
    } else if (previous != null) {
      rewriter.insertAfter(
          previous.span(), source.indentationAt(previous.span().start()), "\n" + after(next));
    } else {
      texts.user().parts().values().stream()
          .findFirst()
          .ifPresent(
              first ->
                  rewriter.insertBefore(
                      first.span(),
                      source.indentationAt(first.span().start()),
                      after(next) + "\n"));
    }
  }

  private Optional<Versions<Part>> function(Part next) {
    Part own = texts.user().parts().get(next.name());
    return former(next)
        .filter(
            old -> own != null && Stream.of(own, old, next).noneMatch(it -> it.lines().isEmpty()))
        .map(old -> new Versions<>(Objects.requireNonNull(own), old, next));
  }

  private boolean isChanged(Part next) {
    return former(next).filter(old -> before(old).equals(after(next))).isEmpty();
  }

  private Optional<Part> former(Part next) {
    return numbers.formerName(next.name()).map(texts.before().parts()::get);
  }

  private String before(Part old) {
    return old.words().rename(texts.before().outdented(old.span()), numbers::ofBefore);
  }

  private String after(Part next) {
    return next.words().rename(texts.after().outdented(next.span()), numbers::ofAfter);
  }
}
