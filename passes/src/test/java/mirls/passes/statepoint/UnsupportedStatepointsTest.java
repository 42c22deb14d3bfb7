package mirls.passes.statepoint;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import mirls.grammar.file.Language;
import mirls.grammar.text.Code;
import mirls.passes.testing.Checked;
import mirls.passes.testing.Llvm;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UnsupportedStatepointsTest {
  @ParameterizedTest
  @ValueSource(
      strings = {"x86_64", "aarch64", "riscv64", "loongarch64", "armv7", "powerpc64le", "s390x"})
  void warnsIfAndOnlyIfLlcAborts(String triple) {
    for (String ending :
        List.of(
            "i32 0, i32 0, i32 0)",
            "i32 1, i32 0, i32 0)",
            "i32 0, i32 0, i32 0) [ \"deopt\"(<vscale x 1 x i64> zeroinitializer) ]")) {
      String text =
          """
          target triple = "%s"
          declare void @g()
          define void @f() gc "statepoint-example" {
            call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @g, i32 0, %s
            ret void
          }
          """
              .formatted(triple, ending);
      assertThat(
              Checked.of(text, Language.IR).faults().stream()
                  .anyMatch(it -> it.code() == Code.STATEPOINT_UNSUPPORTED))
          .as(text)
          .isNotEqualTo(Llvm.run(text, "llc-22", "-o", "-").accepted());
    }
  }
}
