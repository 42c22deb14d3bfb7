package mirls.passes.fold;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mirls.grammar.file.Language;
import mirls.grammar.text.Code;
import mirls.passes.testing.Checked;
import mirls.passes.testing.Llvm;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The case files through the pass of mirls and through that of LLVM. */
class AgreementWithLlvmTest {
  private static final Pattern CPU = Pattern.compile("-mcpu=\\w+");
  private static final Pattern REGISTER = Pattern.compile("%(?!bb\\.|stack\\.|subreg\\.)\\w+");

  static List<Path> cases() throws IOException {
    try (Stream<Path> files = Files.list(Path.of("src/test/cases/fold"))) {
      return files
          .filter(file -> file.toString().endsWith(".mir"))
          .filter(file -> !file.getFileName().toString().startsWith("encoding-"))
          .sorted()
          .toList();
    }
  }

  @ParameterizedTest
  @MethodSource("cases")
  void theyDifferOnlyWhereMirlsWarnsOfAMiscompile(Path file) throws IOException {
    String text = Files.readString(file);
    Checked checked = Checked.of(text, Language.MIR);
    Llvm.Result ours = llc(checked.afterPass(Programs.PASS), "none");
    assertThat(ours.accepted()).as(ours.errors()).isTrue();
    String theirs = body(llc(text, Programs.PASS));
    if (checked.faults().stream().anyMatch(it -> it.code() == Code.FOLD_LLVM_MISCOMPILE)) {
      assertThat(body(ours)).isNotEqualTo(theirs);
    } else {
      assertThat(body(ours)).isEqualTo(theirs);
    }
  }

  private static Llvm.Result llc(String text, String pass) {
    String cpu = CPU.matcher(text).results().findFirst().orElseThrow().group();
    return Llvm.run(
        text,
        "llc-22",
        "-x=mir",
        "-mtriple=amdgcn-amd-amdhsa",
        cpu,
        "-verify-machineinstrs",
        "-run-pass=" + pass,
        "-o",
        "-");
  }

  /** With the registers numbered as they appear. */
  private static String body(Llvm.Result result) {
    String body = result.output().substring(Math.max(0, result.output().indexOf("\nbody:")));
    Map<String, Integer> numbers = new HashMap<>();
    return REGISTER
        .matcher(body)
        .replaceAll(it -> "%" + numbers.computeIfAbsent(it.group(), name -> numbers.size()));
  }
}
