package mirls.server.features.checks;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import mirls.grammar.lit.FileCheckCall;
import mirls.grammar.text.Span;
import mirls.grammar.text.Word;
import mirls.passes.lit.Bindings;
import mirls.passes.lit.Checks;
import mirls.passes.lit.Checks.Check;
import mirls.server.features.checks.CheckName.Kind;

/** Finds where prefixes and variables are written, and which of those places belong together. */
public record CheckNames(Checks checks) {
  public Optional<CheckName> at(int offset) {
    return within(Span.at(offset)).stream().findFirst();
  }

  /** In source order. The default prefix is not written in a RUN line. */
  public List<CheckName> within(Span range) {
    return Stream.concat(
            checks.touching(range).stream().flatMap(CheckNames::of),
            checks.calls().stream().flatMap(this::of))
        .filter(it -> it.span().touches(range) && isWritten(it))
        .distinct()
        .sorted(Comparator.comparingInt(it -> it.span().start()))
        .toList();
  }

  /** A use of a variable has several where the RUN lines differ in what they read. */
  public List<Span> definitions(CheckName name) {
    if (name.kind() == Kind.PREFIX) {
      return checks.runsWith(name.name()).stream()
          .flatMap(it -> it.call().prefixes().stream())
          .filter(it -> it.text().equals(name.name()))
          .map(Word::span)
          .distinct()
          .toList();
    }
    return name.defines()
        ? List.of(name.span())
        : links(name.name()).getOrDefault(name.span(), Set.of()).stream()
            .sorted(Comparator.comparingInt(Span::start))
            .toList();
  }

  /** Of a variable, the places that a chain of uses and their definitions leads to. */
  public List<CheckName> like(CheckName name) {
    Set<Span> reached = name.kind() == Kind.VARIABLE ? reach(name) : Set.of();
    return within(new Span(0, checks.source().length())).stream()
        .filter(it -> it.kind() == name.kind() && it.name().equals(name.name()))
        .filter(it -> it.kind() == Kind.PREFIX || reached.contains(it.span()))
        .toList();
  }

  /** False where a substitution puts it together. */
  boolean isWritten(CheckName name) {
    return checks.source().slice(name.span()).equals(name.name());
  }

  private Set<Span> reach(CheckName name) {
    Map<Span, Set<Span>> links = links(name.name());
    Set<Span> reached = new HashSet<>(Set.of(name.span()));
    for (Deque<Span> open = new ArrayDeque<>(reached); !open.isEmpty(); ) {
      links.getOrDefault(open.remove(), Set.of()).stream().filter(reached::add).forEach(open::add);
    }
    return reached;
  }

  /** From each use to its definitions, and back. */
  private Map<Span, Set<Span>> links(String name) {
    Map<Span, Set<Span>> links = new HashMap<>();
    for (Checks.Run run : checks.runs()) {
      for (Bindings.Binding binding : Bindings.of(checks, run)) {
        Word use = binding.use().name();
        if (use.text().equals(name) && binding.definition().isPresent()) {
          Span definition = binding.definition().get().span();
          links.computeIfAbsent(use.span(), unused -> new HashSet<>()).add(definition);
          links.computeIfAbsent(definition, unused -> new HashSet<>()).add(use.span());
        }
      }
    }
    return links;
  }

  private static Stream<CheckName> of(Check check) {
    Word prefix = check.line().prefix();
    return Stream.concat(
        Stream.of(new CheckName(Kind.PREFIX, prefix.text(), prefix.span(), false)),
        check.pattern().variables().stream()
            .map(
                it ->
                    new CheckName(
                        Kind.VARIABLE, it.name().text(), it.name().span(), it.defines())));
  }

  private Stream<CheckName> of(FileCheckCall call) {
    List<CheckName> names = new ArrayList<>();
    call.prefixes()
        .forEach(it -> names.add(new CheckName(Kind.PREFIX, it.text(), it.span(), true)));
    call.definitions(checks.source())
        .forEach(
            it ->
                names.add(new CheckName(Kind.VARIABLE, it.name().text(), it.name().span(), true)));
    return names.stream();
  }
}
