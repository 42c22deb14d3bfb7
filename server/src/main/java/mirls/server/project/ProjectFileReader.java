package mirls.server.project;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import mirls.grammar.mir.Yaml;
import mirls.grammar.mir.parse.YamlDocument;
import mirls.grammar.text.Code;
import mirls.grammar.text.Piece;
import mirls.grammar.text.Severity;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Spelling;
import mirls.grammar.text.Wording;
import mirls.passes.tables.TargetSpec;
import mirls.server.features.Severities;
import mirls.server.project.ProjectFile.Section;
import mirls.server.setup.StatedRelease;
import mirls.server.toolchain.VersionNumber;

/** Reads the text of a project file. A mistake costs the entry that it is in. */
final class ProjectFileReader {
  /** Of the format. A file that names none is of this version, whatever versions follow. */
  private static final String VERSION = "1";

  private static final int MOST_MISTAKES = 10;
  private static final List<String> CHOICE_KEYS =
      List.of("llvmVersion", "target", "severities", "lit");
  private static final List<String> FILE_KEYS = keys("version", "exclude", "overrides");
  private static final List<String> OVERRIDE_KEYS = keys("paths");
  private static final List<String> TARGET_KEYS = List.of("triple", "cpu", "attrs");
  private static final List<String> PROGRAM_KEYS = List.of("llvmBinDir", "tables");
  private static final Map<String, Boolean> FLAGS = Map.of("true", true, "false", false);

  private record Mistake(int offset, String message) {}

  private final Path path;
  private final SourceText source;
  private final List<Mistake> mistakes = new ArrayList<>();

  private ProjectFileReader(Path path, String text) {
    this.path = path;
    this.source = new SourceText(text.startsWith("\uFEFF") ? text.substring(1) : text);
  }

  static ProjectFile read(Path path, String text) {
    ProjectFileReader reader = new ProjectFileReader(path, text);
    List<Section> sections = reader.sections();
    return new ProjectFile(
        path,
        sections,
        reader.mistakes.stream()
            .sorted(Comparator.comparingInt(Mistake::offset))
            .limit(MOST_MISTAKES)
            .map(it -> reader.place(it.offset) + ProjectFile.printable(it.message))
            .toList());
  }

  private static List<String> keys(String... own) {
    return Stream.concat(Stream.of(own), CHOICE_KEYS.stream()).toList();
  }

  private List<Section> sections() {
    Piece<Yaml.Entry> document = YamlDocument.read(source.content());
    document.problems().forEach(it -> complain(it.span().start(), it.message()));
    Yaml root = new Yaml.Mapping(0, source.length(), document.nodes());
    Optional<Yaml> version = root.get("version").filter(it -> !it.text().equals(VERSION));
    if (version.isPresent()) {
      complain(
          version.get().start(),
          "this mirls reads version %s of the format, found %s; the version of LLVM is 'llvmVersion'"
              .formatted(VERSION, describe(version.get())));
      return List.of();
    }
    Map<String, Yaml> entries = entries(root, FILE_KEYS);
    List<Section> sections = new ArrayList<>();
    sections.add(section(List.of(Glob.of("**")), entries));
    sections.add(new Section(globs(valueOf(entries, "exclude")), Choices.EXCLUDED, ""));
    for (Yaml override : items(valueOf(entries, "overrides"))) {
      Map<String, Yaml> own = entries(override, OVERRIDE_KEYS);
      if (override instanceof Yaml.Mapping && valueOf(own, "paths").isEmpty()) {
        complain(override.start(), "expected 'paths', to say which files this override is for");
      }
      sections.add(section(globs(valueOf(own, "paths")), own));
    }
    return List.copyOf(sections);
  }

  private Section section(List<Glob> paths, Map<String, Yaml> entries) {
    Optional<Yaml> target = valueOf(entries, "target");
    Choices choices =
        new Choices(
            word(
                valueOf(entries, "llvmVersion"),
                text -> StatedRelease.namedBy(ProjectFile.NAME, text),
                VersionNumber.EXPECTED),
            target.map(this::target).orElse(TargetSpec.UNSPECIFIED),
            valueOf(entries, "severities").map(this::severities).orElse(Severities.USUAL),
            word(
                valueOf(entries, "lit"),
                text -> Optional.ofNullable(FLAGS.get(text)),
                "true or false"),
            false);
    return new Section(paths, choices, place(target.map(Yaml::start).orElse(0)));
  }

  private TargetSpec target(Yaml mapping) {
    Map<String, Yaml> entries = entries(mapping, TARGET_KEYS);
    Function<String, String> part =
        key -> word(valueOf(entries, key), Optional::of, "one string").orElse("").strip();
    return new TargetSpec(part.apply("triple"), part.apply("cpu"), part.apply("attrs"));
  }

  private Severities severities(Yaml mapping) {
    List<String> names =
        Stream.concat(
                Code.labels().stream(), Stream.of(Code.values()).map(it -> it.family() + ".*"))
            .toList();
    Map<String, Optional<Severity>> chosen = new HashMap<>();
    entries(mapping, names)
        .forEach(
            (name, value) ->
                word(Optional.of(value), Severities::named, Severities.CHOICES)
                    .ifPresent(severity -> chosen.put(name, severity)));
    return new Severities(Map.copyOf(chosen));
  }

  /** One pattern, or a list of them. */
  private List<Glob> globs(Optional<Yaml> value) {
    List<Glob> globs = new ArrayList<>();
    boolean isOne = value.filter(Yaml.Scalar.class::isInstance).isPresent();
    for (Yaml item : isOne ? value.stream().toList() : items(value)) {
      try {
        word(Optional.of(item), Optional::of, "a pattern").map(Glob::of).ifPresent(globs::add);
      } catch (IllegalArgumentException malformed) {
        complain(item.start(), describe(item) + " is no pattern: " + malformed.getMessage());
      }
    }
    return globs;
  }

  private Map<String, Yaml> entries(Yaml value, List<String> known) {
    Map<String, Yaml> entries = new HashMap<>();
    if (!(value instanceof Yaml.Mapping mapping)) {
      complain(value.start(), "expected keys with their values, found " + describe(value));
      return entries;
    }
    for (Yaml.Entry entry : mapping.entries()) {
      if (!known.contains(entry.key())) {
        complain(entry.start(), unknown(entry.key(), known));
      } else if (entries.putIfAbsent(entry.key(), entry.value()) != null) {
        complain(entry.start(), Wording.quote(entry.key()) + " is given twice");
      }
    }
    return entries;
  }

  private static String unknown(String key, List<String> known) {
    if (PROGRAM_KEYS.contains(key)) {
      return "a project file names no program and no tables: give %s as a flag or a setting"
          .formatted(Wording.quote(key));
    }
    String suggestion = Spelling.suggestion(key, known);
    if (known.contains(Code.SYNTAX_YAML.toString())) {
      return "no diagnostic has the code " + Wording.quote(key) + suggestion;
    }
    return "unknown key "
        + Wording.quote(key)
        + (suggestion.isEmpty() ? ": expected " + Wording.oneOf(known) : suggestion);
  }

  /** A key with nothing after it, as when its entries are commented out, says nothing. */
  private static Optional<Yaml> valueOf(Map<String, Yaml> entries, String key) {
    return Optional.ofNullable(entries.get(key)).filter(value -> value.end() > value.start());
  }

  private List<Yaml> items(Optional<Yaml> value) {
    value
        .filter(it -> !(it instanceof Yaml.Sequence))
        .ifPresent(it -> complain(it.start(), "expected a list, found " + describe(it)));
    return value.map(Yaml::items).orElse(List.of());
  }

  private <T> Optional<T> word(
      Optional<Yaml> value, Function<String, Optional<T>> read, String expected) {
    Optional<T> word = value.filter(Yaml.Scalar.class::isInstance).map(Yaml::text).flatMap(read);
    if (value.isPresent() && word.isEmpty()) {
      complain(value.get().start(), "expected " + expected + ", found " + describe(value.get()));
    }
    return word;
  }

  private static String describe(Yaml value) {
    if (value instanceof Yaml.Scalar) {
      return Wording.quote(value.text());
    }
    return value instanceof Yaml.Sequence ? "a list" : "keys with values";
  }

  private void complain(int offset, String message) {
    mistakes.add(new Mistake(offset, message));
  }

  private String place(int offset) {
    return path + ":" + (source.lineOf(offset) + 1) + ": ";
  }
}
