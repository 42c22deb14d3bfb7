package mirls.server.toolchain.merge;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import mirls.grammar.text.Span;
import mirls.server.toolchain.merge.Outline.Part;

/** Sees to it that the merged text defines the metadata and attribute groups that it names. */
record NumberedDefinitions(Versions<Outline> texts, ModuleNumbers numbers, Rewriter rewriter) {
  /** Removes the parts that the pass removed, but for definitions that are still needed. */
  void settle(List<Part> gone) {
    Map<String, Part> removed = new LinkedHashMap<>();
    // A type leaves the print with its last use there, and may still have others.
    gone.stream()
        .filter(part -> !part.isMachineFunction() && !part.name().startsWith("%"))
        .forEach(part -> removed.put(part.name(), part));
    Map<String, String> missing = new LinkedHashMap<>();
    for (Part next : texts.after().parts().values()) {
      String name = numbers.ofAfter(next.name());
      if (Words.isModuleWide(name) && !texts.user().parts().containsKey(name)) {
        missing.put(name, Words.IR.rename(texts.after().outdented(next.span()), numbers::ofAfter));
      }
    }
    Rewriter trial = rewriter.copy();
    removed.values().forEach(part -> trial.remove(part.span()));
    Deque<String> open = new ArrayDeque<>(List.of(trial.result()));
    Set<String> needed = new HashSet<>();
    while (!open.isEmpty()) {
      for (String name : Words.moduleWideNamesIn(open.remove()).toList()) {
        if (needed.add(name)) {
          Optional.ofNullable(removed.remove(name))
              .map(texts.user()::text)
              .or(() -> Optional.ofNullable(missing.get(name)))
              .ifPresent(open::add);
        }
      }
    }
    removed.values().forEach(part -> rewriter.remove(part.span()));
    missing.keySet().retainAll(needed);
    List<Part> left =
        texts.user().parts().values().stream()
            .filter(part -> !part.isMachineFunction() && !removed.containsKey(part.name()))
            .toList();
    for (String kind : List.of("#", "!")) {
      append(
          left,
          kind,
          missing.keySet().stream()
              .filter(name -> name.startsWith(kind))
              .map(missing::get)
              .collect(Collectors.joining("\n")));
    }
  }

  /** After the last definition of their kind, or else at the end of the IR. */
  private void append(List<Part> parts, String kind, String definitions) {
    if (definitions.isEmpty() || parts.isEmpty()) {
      return;
    }
    Optional<Part> sibling =
        parts.stream()
            .filter(part -> part.name().startsWith(kind))
            .reduce((first, second) -> second);
    Span last = sibling.orElse(parts.get(parts.size() - 1)).span();
    rewriter.insertAfter(
        last,
        texts.user().source().indentationAt(last.start()),
        (sibling.isPresent() ? "" : "\n") + definitions);
  }
}
