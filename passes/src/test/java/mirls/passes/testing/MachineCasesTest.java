package mirls.passes.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import mirls.grammar.file.Language;
import mirls.grammar.text.SourceText;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The files under {@code cases/machine}. Each function has one fault at most, and LLVM judges it
 * alone.
 */
class MachineCasesTest {
  static List<Path> cases() {
    return Cases.all().stream().filter(file -> file.getParent().endsWith("machine")).toList();
  }

  @ParameterizedTest
  @MethodSource("cases")
  void llvmRejectsEachFunctionWithAnErrorAndNoOther(Path file) throws IOException {
    List<String> documents = List.of(Files.readString(file).split("(?m)^(?=---$)", -1));
    assertThat(documents).hasSizeGreaterThan(1);
    for (String function : documents.subList(1, documents.size())) {
      Llvm.Result verdict = Llvm.verify(documents.get(0) + function, Language.MIR);
      if (Expectation.in(new SourceText(function)).stream()
          .anyMatch(it -> it.kind().equals("error"))) {
        // A crash of llc would confirm nothing.
        assertThat(verdict.errors()).as(function).containsAnyOf("Bad machine code", "error: ");
      } else {
        assertThat(verdict.accepted()).as(function + verdict.errors()).isTrue();
      }
    }
  }
}
