package mirls.server.lsp;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import mirls.grammar.text.Severity;
import mirls.grammar.text.Wording;
import mirls.passes.release.Release;
import mirls.passes.scope.GepRule;
import mirls.passes.scope.Settings;
import mirls.passes.tables.TargetSpec;
import mirls.server.features.AssemblyHint;
import mirls.server.features.Severities;
import mirls.server.setup.StatedRelease;
import mirls.server.toolchain.Toolchain;
import mirls.server.toolchain.VersionNumber;

/** The settings under {@code mirls}. */
record Preferences(
    Settings analysis,
    boolean inlayHints,
    AssemblyHint.Choice assemblyHints,
    boolean pressureHints,
    Severities severities,
    Optional<Toolchain> toolchain,
    Optional<Path> tablesFolder) {
  private static final String FOLDER = "the absolute path of an existing folder";

  static final Preferences DEFAULT =
      new Preferences(
          Settings.DEFAULT,
          true,
          AssemblyHint.Choice.OFF,
          false,
          Severities.USUAL,
          Optional.empty(),
          Optional.empty());

  Preferences withFlags(Settings chosen, Optional<Toolchain> llvm, Optional<Path> tables) {
    return new Preferences(
        chosen, inlayHints, assemblyHints, pressureHints, severities, llvm, tables);
  }

  /** These, overridden by what a section sets. A wrong value is complained of and ignored. */
  Preferences with(JsonView section, Consumer<String> complain) {
    TargetSpec chosen =
        new TargetSpec(
            targetPart(section, "triple", complain),
            targetPart(section, "cpu", complain),
            targetPart(section, "attrs", complain));
    return new Preferences(
        analysis
            .withTarget(chosen.orElse(analysis.target()))
            .withRelease(release(section.at("llvmVersion"), complain).or(analysis::stated))
            .withHoisting(
                flag(section.at("hoist", "gep"), "hoist.gep", complain)
                    .orElse(analysis.hoistsGeps()),
                word(
                        section.at("hoist", "gepRule"),
                        "hoist.gepRule",
                        GepRule::named,
                        GepRule.CHOICES,
                        complain)
                    .orElse(analysis.gepRule())),
        flag(section.at("inlayHints"), "inlayHints", complain).orElse(inlayHints),
        word(
                section.at("assemblyHints"),
                "assemblyHints",
                AssemblyHint.Choice::named,
                AssemblyHint.Choice.ALL,
                complain)
            .orElse(assemblyHints),
        flag(section.at("pressureHints"), "pressureHints", complain).orElse(pressureHints),
        severitiesWith(section.at("severities"), complain),
        toolchainIn(section.at("llvmBinDir"), complain).or(() -> toolchain),
        path(section.at("tables"), "tables", complain).or(() -> tablesFolder));
  }

  private static Optional<Boolean> flag(JsonView value, String name, Consumer<String> complain) {
    if (value.exists() && !value.isBoolean()) {
      complain.accept(wrong(name, "true or false", value));
    }
    return value.isBoolean() ? Optional.of(value.isTrue()) : Optional.empty();
  }

  private static <T> Optional<T> word(
      JsonView value,
      String name,
      Function<String, Optional<T>> read,
      String choices,
      Consumer<String> complain) {
    Optional<T> chosen = value.text().flatMap(read);
    if (value.exists() && chosen.isEmpty()) {
      complain.accept(wrong(name, choices, value));
    }
    return chosen;
  }

  private static Optional<Release> release(JsonView value, Consumer<String> complain) {
    if (isUnset(value)) {
      return Optional.empty();
    }
    Optional<Release> named =
        StatedRelease.namedBy("mirls.llvmVersion", value.text().orElse(value.element().toString()));
    if (named.isEmpty()) {
      complain.accept(wrong("llvmVersion", VersionNumber.EXPECTED, value));
    }
    return named;
  }

  private static Optional<Toolchain> toolchainIn(JsonView value, Consumer<String> complain) {
    Optional<Path> folder = path(value, "llvmBinDir", complain);
    if (folder.isPresent() && !Files.isDirectory(folder.get())) {
      complain.accept(wrong("llvmBinDir", FOLDER, value));
      return Optional.empty();
    }
    return folder.map(Toolchain::in);
  }

  /** A relative path would lead into whatever project is open. */
  private static Optional<Path> path(JsonView value, String name, Consumer<String> complain) {
    if (isUnset(value)) {
      return Optional.empty();
    }
    String text = value.text().orElse("").strip();
    Optional<Path> path =
        Locations.ofName(
                text.startsWith("~/") ? System.getProperty("user.home") + text.substring(1) : text)
            .filter(Path::isAbsolute);
    if (path.isEmpty()) {
      complain.accept(wrong(name, FOLDER, value));
    }
    return path;
  }

  private static boolean isUnset(JsonView value) {
    return !value.exists() || value.text().filter(String::isBlank).isPresent();
  }

  private static String targetPart(JsonView section, String name, Consumer<String> complain) {
    JsonView value = section.at("target", name);
    if (value.exists() && value.text().isEmpty()) {
      complain.accept(wrong("target." + name, "a string", value));
    }
    return value.text().orElse("").strip();
  }

  private Severities severitiesWith(JsonView byCode, Consumer<String> complain) {
    Map<String, Optional<Severity>> chosen = new HashMap<>(severities.chosen());
    for (String code : byCode.keys()) {
      word(byCode.at(code), "severities." + code, Severities::named, Severities.CHOICES, complain)
          .ifPresent(severity -> chosen.put(code, severity));
    }
    return new Severities(Map.copyOf(chosen));
  }

  private static String wrong(String setting, String expected, JsonView found) {
    return "mirls."
        + setting
        + ": expected "
        + expected
        + ", found "
        + Wording.shorten(found.element().toString());
  }
}
