package mirls.server.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mirls.server.testing.Json;
import mirls.server.testing.Repository;
import mirls.server.testing.ServerProcess;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The release archive, unpacked in a path with spaces. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "needs a POSIX shell")
class LauncherIT {
  @TempDir static Path folder;
  private static Path link;

  @BeforeAll
  static void install() throws Exception {
    assertThat(unpack(folder.resolve("my tools")).resolve("mirls.cmd")).isNotEmptyFile();
    Files.writeString(folder.resolve("a b.mir"), Repository.example("statepoint.mir"));
    link = Files.createSymbolicLink(folder.resolve("link"), Path.of("my tools/mirls"));
  }

  private static Path unpack(Path release) throws Exception {
    Files.createDirectory(release);
    try (Stream<Path> built = Files.list(Repository.JAR.getParent())) {
      Path archive =
          built
              .filter(file -> file.toString().endsWith(".tar.gz"))
              .max(Comparator.naturalOrder())
              .orElseThrow();
      Process tar =
          new ProcessBuilder(
                  "tar",
                  "-xzf",
                  archive.toString(),
                  "--strip-components=1",
                  "-C",
                  release.toString())
              .start();
      assertThat(tar.waitFor()).isZero();
    }
    return release;
  }

  private static String output(String javaHome, int status, String... args) throws Exception {
    return output(link, Map.of("JAVA_HOME", javaHome), status, args);
  }

  private static String output(
      Path launcher, Map<String, String> environment, int status, String... args) throws Exception {
    ProcessBuilder builder =
        new ProcessBuilder(Stream.concat(Stream.of(launcher.toString()), Stream.of(args)).toList());
    builder.environment().putAll(environment);
    Process process = builder.directory(folder.toFile()).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertThat(process.waitFor()).as(output).isEqualTo(status);
    return output;
  }

  @ParameterizedTest
  @ValueSource(strings = {"G1", "Serial", "Parallel", "Z"})
  void aCollectorInTheEnvironmentStopsNeitherTheStartNorTheArchive(String collector)
      throws Exception {
    Map<String, String> environment =
        Map.of(
            "JAVA_HOME",
            System.getProperty("java.home"),
            "JAVA_TOOL_OPTIONS",
            "-XX:+Use" + collector + "GC -Dnote='a version \"9\"'",
            "_JAVA_OPTIONS",
            "-Xlog:class+load:stderr");
    // Java 17 leaves the classes of a jar out of the archive if its path has a space.
    Path launcher = unpack(folder.resolve(collector)).resolve("mirls");
    assertThat(output(launcher, environment, 1, "check", "a b.mir"))
        .contains("a b.mir:15:49: error:", "cli.CheckCommand source: shared objects file");
  }

  @Test
  void checksThenServesEvenWithABrokenArchive() throws Exception {
    assertThat(output(System.getProperty("java.home"), 1, "check", "a b.mir"))
        .contains("a b.mir:15:49: error:");
    Path archive = folder.resolve("my tools/mirls.jsa");
    assertThat(archive).isNotEmptyFile();

    Files.delete(archive);
    Files.writeString(archive, "not an archive");
    try (ServerProcess server = new ServerProcess(new ProcessBuilder(link.toString(), "lsp"))) {
      Json result = server.request("initialize", Map.of("capabilities", Map.of()));
      assertThat(result.at("serverInfo.version").text()).matches("\\d+\\.\\d+\\.\\d+.*");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"-XX:MaxRAM=96g", "-Xmx100m"})
  void theFirstHeapIsSmallOnAnyMachineAndUnderAnyLimit(String flag) throws Exception {
    Map<String, String> environment =
        Map.of(
            "JAVA_HOME",
            System.getProperty("java.home"),
            "JDK_JAVA_OPTIONS",
            flag + " -XX:+PrintFlagsFinal");
    String output = output(link, environment, 1, "check", "a b.mir");
    Matcher size = Pattern.compile("InitialHeapSize += (\\d+)").matcher(output);
    assertThat(size.find()).as(output).isTrue();
    assertThat(Long.parseLong(size.group(1))).isLessThan(256L << 20);
    assertThat(output).contains("a b.mir:15:49: error:");
  }

  @Test
  void aMissingJavaIsNamed() throws Exception {
    assertThat(output(folder.resolve("none").toString(), 2, "--version"))
        .contains("cannot find", "install Java 17");
  }

  @Test
  void anOldJavaIsNamed() throws Exception {
    Path java = Files.createDirectories(folder.resolve("old/bin")).resolve("java");
    Files.writeString(java, "#!/bin/sh\necho 'openjdk version \"1.8.0_402\"' >&2\n");
    assertThat(java.toFile().setExecutable(true)).isTrue();
    assertThat(output(folder.resolve("old").toString(), 2, "--version"))
        .contains("is Java 8", "install Java 17");
  }
}
