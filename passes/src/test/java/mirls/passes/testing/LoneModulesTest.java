package mirls.passes.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import mirls.grammar.file.Language;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.text.Diagnostic;
import mirls.passes.release.Releases;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The files under {@code cases/ir/alone}. LLVM stops at the first fault of a module, so each fault
 * has a part of its own, which LLVM judges alone.
 */
class LoneModulesTest {
  private static final List<Integer> OLDER = List.of(14, 16, 19);

  static boolean holds(Path file) {
    return file.getParent().endsWith("alone");
  }

  static List<Path> cases() {
    return Cases.all().stream().filter(LoneModulesTest::holds).toList();
  }

  /** A warning stands for debug information that LLVM drops, or for a word that it lacks. */
  @ParameterizedTest
  @MethodSource("cases")
  void llvmRejectsEachErrorAndComplainsOfEachWarning(Path file) throws IOException {
    assertThat(partsOf(file))
        .isNotEmpty()
        .allSatisfy(
            part -> {
              List<Diagnostic> faults = Checked.of(part, Language.IR).faults();
              Llvm.Result verdict = Llvm.verify(part, Language.IR);
              assertThat(verdict.errors().isEmpty())
                  .as("%s%s", part, verdict.errors())
                  .isEqualTo(faults.isEmpty());
              assertThat(verdict.accepted() && faults.stream().anyMatch(Diagnostic::isError))
                  .as(part)
                  .isFalse();
            });
  }

  /** Each part meets one older release; with {@code -Dscale=3}, all. */
  @ParameterizedTest
  @MethodSource("cases")
  void noPartThatAnOlderReleaseAcceptsHasAnError(Path file) throws IOException {
    List<String> parts = partsOf(file);
    for (int round = 0; round < Math.min(OLDER.size(), Integer.getInteger("scale", 1)); round++) {
      for (int index = 0; index < parts.size(); index++) {
        String part = parts.get(index);
        int release = OLDER.get((index + round) % OLDER.size());
        List<Diagnostic> errors =
            Checked.of(part, Language.IR, Releases.stating(release)).faults().stream()
                .filter(Diagnostic::isError)
                .toList();
        assertThat(errors.isEmpty() || !Llvm.verify(release, part, Language.IR).accepted())
            .as("LLVM %d: %s%s", release, part, errors)
            .isTrue();
      }
    }
  }

  private static List<String> partsOf(Path file) throws IOException {
    ParsedFile parsed = ParsedFile.parse(Files.readString(file), Language.IR);
    return parsed.modules().stream().map(module -> parsed.source().slice(module.range())).toList();
  }
}
