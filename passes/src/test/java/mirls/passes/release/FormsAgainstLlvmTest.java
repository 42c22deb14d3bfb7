package mirls.passes.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import mirls.grammar.file.Language;
import mirls.grammar.text.Diagnostic;
import mirls.passes.testing.Cases;
import mirls.passes.testing.Checked;
import mirls.passes.testing.Llvm;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Under a stated release, mirls objects to a form just where that release's own LLVM does. */
class FormsAgainstLlvmTest {
  private static final List<String> ENTITIES =
      List.of(
          "declare void @f() memory(none)",
          "declare void @f() memory(errnomem: read)",
          "declare void @f(ptr captures(none))",
          "declare void @f(i8 range(i8 0, 4))",
          "declare void @f(float nofpclass(nan))",
          "declare void @f(ptr dead_on_return)",
          "declare void @f(ptr dead_on_return(4))",
          "declare void @f(x86_mmx)",
          "declare void @f(b8)",
          "declare void @f() noipa",
          "declare void @f() sanitize_memtag",
          "@g = global i8 0, sanitize_memtag",
          "declare preserve_nonecc void @f()",
          "@g = global <2 x i8> splat (i8 1)",
          "@g = global i8 udiv (i8 4, i8 2)",
          "@g = global i8 shl (i8 4, i8 2)",
          "@g = global i8 mul (i8 4, i8 2)",
          "@g = global i8 select (i1 true, i8 1, i8 2)",
          "@g = global float +inf",
          "@g = global ptr getelementptr (i8, ptr @g, inrange i32 1)",
          "@g = global ptr getelementptr inrange(0, 1) (i8, ptr @g, i32 1)",
          "@g = global ptr getelementptr nuw (i8, ptr @g, i32 1)",
          "!0 = distinct !DIAssignID()",
          "!0 = !DIBasicType(num_extra_inhabitants: 1)");
  private static final List<String> INSTRUCTIONS =
      List.of(
          "or disjoint i8 %x, 1",
          "zext nneg i8 %x to i32",
          "uitofp nneg i8 %x to float",
          "sitofp nsz i8 %x to float",
          "trunc nuw i8 %x to i4",
          "add nuw i8 %x, 1",
          "icmp samesign eq i8 %x, 1",
          "atomicrmw uinc_wrap ptr %p, i8 1 monotonic",
          "ptrtoaddr ptr %p to i64");
  private static final List<String> MACHINE_FUNCTIONS =
      List.of(
          "isOutlined: false\nbody: |\n  bb.0:",
          "noPhis: true\nbody: |\n  bb.0:",
          "hasEHContTarget: false\nbody: |\n  bb.0:",
          "frameInfo: { savePoint: '%bb.0' }\nbody: |\n  bb.0:",
          "body: |\n  bb.0 (address-taken):",
          "body: |\n  bb.0 (machine-block-address-taken):",
          "body: |\n  bb.0:\n    unpredictable NOOP",
          "body: |\n  bb.0:\n    %0:_(i32) = G_IMPLICIT_DEF");

  @ParameterizedTest
  @ValueSource(ints = {14, 16, 19, 22})
  void agreesOnEachForm(int release) {
    ENTITIES.forEach(entity -> agree(release, entity + "\n", Language.IR));
    INSTRUCTIONS.forEach(
        line ->
            agree(
                release,
                "define void @f(i8 %x, ptr %p) {\n  " + line + "\n  ret void\n}\n",
                Language.IR));
    MACHINE_FUNCTIONS.forEach(
        rest ->
            agree(release, "# RUN: llc -mtriple=x86_64\nname: f\n" + rest + "\n", Language.MIR));
  }

  private static void agree(int release, String text, Language language) {
    Llvm.Result verdict = Llvm.verify(release, text, language);
    assertThat(Checked.of(text, language, Releases.stating(release)).faults().isEmpty())
        .as("%s%s", text, verdict.errors())
        .isEqualTo(verdict.accepted());
  }

  /** The rules of mirls are LLVM 22's, and the case files break each of them. */
  @ParameterizedTest
  @ValueSource(ints = {14, 16, 19})
  void noCaseFileThatAnOlderReleaseAcceptsHasAnError(int release) throws IOException {
    for (Path file : Cases.all()) {
      String text = Files.readString(file);
      Language language = Language.ofName(file.toString()).orElseThrow();
      List<Diagnostic> errors =
          Checked.of(text, language, Releases.stating(release)).faults().stream()
              .filter(Diagnostic::isError)
              .toList();
      if (!errors.isEmpty()) {
        assertThat(Llvm.verify(release, text, language).accepted())
            .as("%s: %s", file, errors)
            .isFalse();
      }
    }
  }
}
