package mirls.passes.tables;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LlvmTablesTest {
  private static final List<String> NAMES = List.of("generic", "triples", "intrinsics", "BPF");
  private static final String VERSION_ROW = "table version .*\n";
  private static final TargetSpec BPF = new TargetSpec("bpfel", "", "");

  private Path folder;

  @BeforeEach
  void copyBundledTables(@TempDir Path empty) throws IOException {
    folder = empty;
    for (String name : NAMES) {
      copyBundled(name);
    }
  }

  @Test
  void theTablesOfTwoReleasesLiveSideBySide() throws IOException {
    for (String name : NAMES) {
      Path file = folder.resolve(name + ".txt");
      List<String> rows =
          Files.readAllLines(file).stream()
              .filter(row -> !row.matches("(#|table|op MOV_rr|intrinsic llvm.trap) .*"))
              .toList();
      Files.write(file, TableFile.of("19.1.7", rows));
    }

    LlvmTables older = LlvmTables.in(folder);

    assertThat(older).hasToString("LLVM 19");
    assertThat(older.subtarget(BPF).orElseThrow().target().opcode("MOV_rr")).isEmpty();
    assertThat(older.intrinsic("llvm.trap")).isEmpty();
    assertThat(older.subtarget(BPF)).isNotEqualTo(LlvmTables.BUNDLED.subtarget(BPF));

    assertThat(LlvmTables.BUNDLED).hasToString("LLVM 22");
    assertThat(LlvmTables.BUNDLED.target("BPF").orElseThrow().opcode("MOV_rr")).isPresent();
    assertThat(LlvmTables.BUNDLED.intrinsic("llvm.trap")).isPresent();
  }

  @Test
  void aBackendMayBeLeftOut() {
    LlvmTables tables = LlvmTables.in(folder);
    assertThat(tables.backends()).containsExactly("BPF");
    assertThat(tables.subtarget(new TargetSpec("x86_64", "", ""))).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "generic, table version 999 22, 'generic.txt has format 999, and this mirls reads format'",
    "triples, table version 999 22 more, triples.txt has format 999",
    "BPF, table version 999 22, BPF.txt has format 999",
    "generic, table other, generic.txt is cut short or garbled: it names no format",
  })
  void anotherFormatIsRefused(String name, String row, String message) throws IOException {
    change(name, text -> text.replaceFirst(VERSION_ROW, row + "\n"));
    assertRefused(message);
  }

  @ParameterizedTest
  @CsvSource({
    "19, 'BPF.txt is from LLVM 19, and the others are from LLVM 22'",
    "next, BPF.txt names no release of LLVM",
  })
  void allTablesMustNameOneRelease(String release, String message) throws IOException {
    change("BPF", text -> text.replaceFirst("(table version \\d+) \\d+", "$1 " + release));
    assertRefused(message);
  }

  @Test
  void aTableThatIsCutShortOrMissingIsRefused() throws IOException {
    change("BPF", text -> text.substring(0, text.length() - 2));
    assertRefused("BPF.txt is cut short");
    Files.delete(folder.resolve("intrinsics.txt"));
    assertRefused("intrinsics.txt is missing");
  }

  @Test
  void aChangedFactIsRefused() throws IOException {
    change("BPF", text -> text.replace("\nop MOV_rr ", "\nop MOV_rs "));
    assertRefused("BPF.txt is cut short or garbled");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aTableThatEndsAfterAnyRowIsRefused(boolean isFirstFormat) throws IOException {
    if (isFirstFormat) {
      change("BPF", LlvmTablesTest::inFirstFormat);
    }
    List<String> rows = Files.readAllLines(folder.resolve("BPF.txt"));
    for (int lost : List.of(1, 2, 5, rows.size() / 2, rows.size() - 1)) {
      Files.write(folder.resolve("BPF.txt"), rows.subList(0, rows.size() - lost));
      assertRefused("BPF.txt is cut short");
    }
  }

  @Test
  void everyTableOfTheFirstFormatStillOpens() throws IOException {
    for (String name :
        Stream.concat(LlvmTables.SHARED.stream(), LlvmTables.BUNDLED.backends().stream())
            .toList()) {
      copyBundled(name);
      change(name, LlvmTablesTest::inFirstFormat);
    }
    LlvmTables first = LlvmTables.in(folder);
    assertThat(first.backends()).isEqualTo(LlvmTables.BUNDLED.backends());
    assertThat(first.subtarget(BPF).orElseThrow().target().opcode("MOV_rr")).isPresent();
  }

  /** Its rows are the same, without a checksum. */
  private static String inFirstFormat(String table) {
    return table.replaceFirst("table checksum .*\n" + VERSION_ROW, "table version 1 22\n");
  }

  private void copyBundled(String name) throws IOException {
    try (InputStream in = LlvmTables.class.getResourceAsStream(name + ".txt")) {
      Files.write(folder.resolve(name + ".txt"), Objects.requireNonNull(in).readAllBytes());
    }
  }

  private void assertRefused(String message) {
    assertThatThrownBy(() -> LlvmTables.in(folder))
        .isInstanceOf(UnusableTables.class)
        .hasMessageContaining(message);
  }

  private void change(String name, UnaryOperator<String> edit) throws IOException {
    Path file = folder.resolve(name + ".txt");
    Files.writeString(file, edit.apply(Files.readString(file, StandardCharsets.UTF_8)));
  }
}
