package mirls.passes.gep;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mirls.grammar.file.Language;
import mirls.grammar.ir.Type;
import mirls.passes.testing.Checked;
import mirls.passes.testing.Llvm;
import mirls.passes.testing.RandomTypes;
import mirls.passes.types.Types;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OffsetsAgainstLlvmTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "target triple = \"x86_64-linux-gnu\"",
        "target triple = \"i686-linux-gnu\"",
        "target triple = \"thumbv6m-none-eabi\"",
        "target triple = \"amdgcn\"",
        "target datalayout = \"E-p:64:64:64:32-i32:16-f64:32-a:64-v96:32\"",
        "; no target"
      })
  void offsetsInRandomTypesAreThoseThatLlvmFolds(String target) {
    Random random = new Random(target.hashCode());
    String text =
        IntStream.range(0, 300)
            .mapToObj(
                number ->
                    "define ptr @f"
                        + number
                        + "(ptr %p) {\n  %q = getelementptr "
                        + path(random)
                        + "\n  ret ptr %q\n}\n")
            .collect(Collectors.joining("", target + "\n", ""));
    Checked checked = Checked.of(text, Language.IR);

    List<String> ours =
        Pattern.compile("getelementptr")
            .matcher(text)
            .results()
            .map(
                it ->
                    checked
                        .hoverAt(it.start())
                        .replaceAll("(?s).*is base (.) (\\d+),.*", "$1$2")
                        .replace("+", ""))
            .toList();
    String folded =
        Llvm.run(text, "opt-22", "-S", "-passes=instcombine<no-verify-fixpoint>").output();
    List<String> theirs =
        Pattern.compile("getelementptr i8, ptr %p, i\\d+ (-?\\d+)|ret ptr %p")
            .matcher(folded)
            .results()
            .map(it -> Objects.toString(it.group(1), "0"))
            .toList();

    assertThat(ours).isEqualTo(theirs);
  }

  private static String path(Random random) {
    Type type = RandomTypes.of(random, 3);
    StringBuilder text = new StringBuilder(type + ", ptr %p, i64 " + (random.nextInt(7) - 3));
    while ((type instanceof Type.Struct || type instanceof Type.Array) && random.nextInt(6) > 0) {
      List<Type> parts = Types.parts(type);
      int index = type instanceof Type.Array ? random.nextInt(9) - 2 : random.nextInt(parts.size());
      text.append(", i32 ").append(index);
      type = parts.get(type instanceof Type.Array ? 0 : index);
    }
    return text.toString();
  }
}
