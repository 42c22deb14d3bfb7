package mirls.server.project;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import mirls.grammar.text.Severity;
import mirls.passes.release.Release;
import mirls.passes.scope.Settings;
import mirls.passes.tables.TargetSpec;
import mirls.server.testing.Repository;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProjectFilesTest {
  private static final String VERSION_1 =
      Repository.read(Repository.ROOT.resolve("server/src/test/resources/project/version-1.yaml"));

  private final List<String> mistakes = new ArrayList<>();
  private final ProjectFiles files = new ProjectFiles(file -> mistakes.addAll(file.mistakes()));

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void versionOneAlwaysOpens(boolean fromWindows, @TempDir Path root) throws IOException {
    write(root, fromWindows ? "\uFEFF" + VERSION_1.strip().replace("\n", "\r\n") : VERSION_1);
    Choices plain = files.choicesFor(root.resolve("a/b.ll"));
    Choices gpu = files.choicesFor(root.resolve("a/gpu/b.ll"));

    assertThat(mistakes).isEmpty();
    assertThat(plain.release().map(Release::major)).contains(21);
    assertThat(plain.lit()).contains(true);
    assertThat(plain.target()).isEqualTo(new TargetSpec("", "skylake", ""));
    assertThat(plain.severities().chosen())
        .isEqualTo(
            Map.of("fold.*", Optional.empty(), "ir.undefined", Optional.of(Severity.WARNING)));
    assertThat(plain.isExcluded()).isFalse();
    assertThat(gpu.release().map(Release::major)).contains(23);
    assertThat(gpu.lit()).contains(false);
    assertThat(gpu.target()).isEqualTo(new TargetSpec("amdgcn-amd-amdhsa", "gfx90a", "+xnack"));
    assertThat(gpu.severities().chosen())
        .isEqualTo(Map.of("fold.*", Optional.empty(), "ir.*", Optional.of(Severity.HINT)));
    assertThat(files.choicesFor(root.resolve("a/Inputs/b.ll")).isExcluded()).isTrue();
    assertThat(files.choicesFor(root.resolve("b.gen.ll")).isExcluded()).isTrue();
  }

  @Test
  void aNearerFileWinsKeyByKey(@TempDir Path root) throws IOException {
    write(root, "llvmVersion: 19\nlit: true\n");
    write(root.resolve("sub"), "llvmVersion: 20\nexclude: /a.ll\n");

    Choices choices = files.choicesFor(root.resolve("sub/other/../a.ll"));
    assertThat(choices.release().map(Release::major)).contains(20);
    assertThat(choices.lit()).contains(true);
    assertThat(choices.isExcluded()).isTrue();
    assertThat(files.choicesFor(root.resolve("a.ll")).isExcluded()).isFalse();
  }

  @ParameterizedTest
  @CsvSource({
    "'', gfx900, amdgcn-amd-amdhsa, gfx900",
    "'', skylake, amdgcn-amd-amdhsa, gfx90a",
    "amdgcn-mesa-mesa3d, '', amdgcn-mesa-mesa3d, gfx90a",
    "x86_64, '', x86_64, ''"
  })
  void theUsersTargetWinsAndBackendsDoNotMix(
      String ownTriple, String ownCpu, String triple, String cpu, @TempDir Path root)
      throws IOException {
    write(root, "target: {triple: amdgcn-amd-amdhsa, cpu: gfx90a}");
    Settings own = Settings.DEFAULT.withTarget(new TargetSpec(ownTriple, ownCpu, ""));

    assertThat(files.choicesFor(root.resolve("a.ll")).fill(own).target())
        .isEqualTo(new TargetSpec(triple, cpu, ""));
  }

  @ParameterizedTest
  @CsvSource({
    "*.ll, a/b/c.ll, true", "/*.ll, a/c.ll, false", "./c.ll, c.ll, true",
    "a/*.ll, a/b/c.ll, false", "a/**/*.ll, a/c.ll, true", "a/b, x/a/b/c.ll, false",
    "**/b/**, b/c.ll, true", "b/, a/b/c.ll, true", "b, a/bb/c.ll, false",
    "'*.{ll,mir}', c.mir, true", "t[0-9]?.ll, t1x.ll, true", "**/**/**/x, a/b/c, false"
  })
  void patternsAreAsInGitignore(String pattern, String path, boolean matches) {
    assertThat(Glob.of(pattern).matches(Path.of(path))).isEqualTo(matches);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "lit: true~exclud: []                 | 2: unknown key 'exclud'; did you mean 'exclude'?",
        "~llvmBinDir: /bin                    | 2: a project file names no program",
        "severities:~  mir.livenes: off       | 2: no diagnostic has the code 'mir.livenes'; did",
        "severities:~  mir.*: loud            | 2: expected error, warning, info, hint or off",
        "severities: [a]                      | 1: expected keys with their values, found a list",
        "~version: 22                         | 2: this mirls reads version 1 of the format",
        "llvmVersion: new                     | 1: expected a version of LLVM",
        "lit: 1                               | 1: expected true or false",
        "lit: true~lit: false                 | 2: 'lit' is given twice",
        "target: {cpu: [a]}                   | 1: expected one string, found a list",
        "overrides:~  - lit: true             | 2: expected 'paths'",
        "overrides: {lit: true}               | 1: expected a list",
        "exclude:~  - **/Inputs               | 2: a value that starts with '*' or '&' needs quotes",
        "exclude:~  - *.ll                    | 2: a value that starts with '*' or '&' needs quotes",
        "exclude:~  - 'a['                    | 2: 'a[' is no pattern",
        "exclude: ['../a']                    | 1: '../a' is no pattern",
        "exclude: ['!a']                      | 1: '!a' is no pattern",
        "lit: true~exclude: [a~               | 2: in YAML: ",
        "lit: true~---~lit: false             | 2: expected one YAML document",
        "- a                                  | 1: expected keys with their values"
      })
  void aMistakeIsToldWithItsLine(String text, String message, @TempDir Path root)
      throws IOException {
    write(root, text.replace('~', '\n'));
    files.choicesFor(root.resolve("a.ll"));
    files.choicesFor(root.resolve("b.ll"));

    assertThat(mistakes)
        .singleElement()
        .asString()
        .startsWith(root.resolve(ProjectFile.NAME) + ":" + message);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "# nothing\n", "---\n", "---\nexclude:\ntarget:\n...\n", "{}"})
  void aFileMaySayNothing(String text, @TempDir Path root) throws IOException {
    write(root, text);

    assertThat(files.choicesFor(root.resolve("a.ll"))).isEqualTo(Choices.NONE);
    assertThat(mistakes).isEmpty();
  }

  @Test
  void whatIsNoProjectFileGetsAMessage(@TempDir Path root) throws IOException {
    Files.createDirectory(root.resolve(ProjectFile.NAME));
    write(root.resolve("a"), "lit: " + "[".repeat(1000));
    write(root.resolve("a/b"), "\0\1\2");
    write(root.resolve("a/b/c"), "#".repeat(2 << 20));

    assertThat(files.choicesFor(root.resolve("a/b/c/d.ll"))).isEqualTo(Choices.NONE);
    assertThat(mistakes).hasSize(4).noneMatch(it -> it.contains("\0"));
  }

  private static void write(Path folder, String text) throws IOException {
    Files.writeString(Files.createDirectories(folder).resolve(ProjectFile.NAME), text);
  }
}
