package mirls.server.toolchain.generator;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mirls.server.toolchain.ToolFailure;

/** The built generator. Each method gives rows, and throws {@link ToolFailure} if it gets none. */
record Generator(Path program, List<Part> parts, Workshop workshop) {
  private static final String NOTE = "# ";

  List<String> intrinsics(Consumer<String> report) {
    return withParts("intrinsics", keys -> print("intrinsics", keys), report);
  }

  List<String> backend(Backend backend, Consumer<String> report) {
    String samples = samplesOf(backend);
    return withParts(
        backend.name(),
        keys -> print("backend", backend.library(), backend.name(), samples, keys),
        report);
  }

  /** None if that part is left out. */
  List<String> assembly(Backend backend, Consumer<String> report) {
    if (!parts.contains(Part.ASSEMBLY)) {
      return List.of();
    }
    List<String> samples = backend.samples(architecturesOf(backend));
    try {
      return print(
          "assembly",
          backend.library(),
          String.join(",", backend.styles(samples)),
          String.join(",", backend.systems(samples)));
    } catch (ToolFailure failure) {
      report.accept(
          backend.name() + ": left out " + Part.ASSEMBLY + ", as " + failure.getMessage());
      return List.of();
    }
  }

  /** None if that part is left out. A backend for which it fails is not covered. */
  List<String> passes(List<Backend> backends, Consumer<String> report) {
    if (!parts.contains(Part.PASSES)) {
      return List.of();
    }
    PassRows rows;
    try {
      rows = new PassRows(print("passes"));
    } catch (ToolFailure failure) {
      report.accept("left out " + Part.PASSES + ", as " + failure.getMessage());
      return List.of();
    }
    for (Backend backend : backends) {
      try {
        rows.add(backend.name(), print("passes", backend.library(), samplesOf(backend)));
      } catch (ToolFailure failure) {
        report.accept(
            backend.name() + ": left out " + Part.PASSES + ", as " + failure.getMessage());
      }
    }
    return rows.merged();
  }

  /** They are the same in every backend. */
  List<String> generic(Backend any) {
    return print("generic", any.library(), samplesOf(any));
  }

  /** A system keeps its row only where it differs from its architecture's, which comes first. */
  List<String> triples(Backend backend) {
    List<String> kept = new ArrayList<>();
    Map<String, String> ownByKind = new HashMap<>();
    String architectures = String.join(",", architecturesOf(backend));
    for (String row : print("triples", backend.library(), backend.name(), architectures)) {
      String facts = row.substring(row.indexOf(' ', row.indexOf('/')) + 1);
      boolean isOwn = row.endsWith("/ " + facts);
      String kind = row.substring(0, row.indexOf(' '));
      if (isOwn) {
        ownByKind.put(kind, facts);
      }
      if (isOwn || !facts.equals(ownByKind.get(kind))) {
        kept.add(row);
      }
    }
    return kept;
  }

  private String samplesOf(Backend backend) {
    return String.join(",", backend.samples(architecturesOf(backend)));
  }

  private List<String> architecturesOf(Backend backend) {
    return backend.architectures(print("architectures", backend.library()));
  }

  private List<String> withParts(
      String table, Function<String, List<String>> print, Consumer<String> report) {
    List<String> lines =
        Part.withMost(
            parts.stream().filter(part -> part.serves(table)).toList(),
            chosen -> print.apply(chosen.stream().map(Part::key).collect(Collectors.joining(","))),
            (part, reason) -> report.accept(table + ": left out " + part + ", as " + reason));
    lines.stream()
        .filter(line -> line.startsWith(NOTE))
        .distinct()
        .forEach(note -> report.accept(table + ": " + note.substring(NOTE.length())));
    return lines.stream().filter(line -> !line.startsWith(NOTE)).toList();
  }

  private List<String> print(String... words) {
    List<String> command = Stream.concat(Stream.of(program.toString()), Stream.of(words)).toList();
    List<String> lines = workshop.work("the generator", command).lines().toList();
    if (lines.isEmpty()) {
      throw new ToolFailure("the generator found nothing for '" + words[0] + "'");
    }
    return lines;
  }
}
