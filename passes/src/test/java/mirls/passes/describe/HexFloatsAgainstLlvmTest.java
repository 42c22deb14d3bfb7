package mirls.passes.describe;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mirls.grammar.file.Language;
import mirls.passes.testing.Checked;
import mirls.passes.testing.Llvm;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HexFloatsAgainstLlvmTest {
  private static final Pattern VALUE =
      Pattern.compile("(?:exactly|closest to|about) (-?[\\d.]*\\d(?:e[-+]\\d+)?)");

  /** The decimal, read as a double and rounded by LLVM, must give the very bits again. */
  @ParameterizedTest
  @CsvSource({"half, 0xH, 0x7BFF", "bfloat, 0xR, 0x7F7F"})
  void shortTypesRoundTrip(String type, String prefix, int largest) {
    List<String> literals =
        new Random(1)
            .ints(500, 1, largest + 1)
            .mapToObj(bits -> prefix + "%04X".formatted(bits | (bits % 2) << 15))
            .toList();
    assertThat(folded("fptrunc", "double", asDoubles(type, literals), type)).isEqualTo(literals);
  }

  @Test
  void floatsAndDoublesAreThoseThatJavaReads() {
    Random random = new Random(2);
    List<Float> floats = random.ints(500, 1, 0x7F800000).mapToObj(Float::intBitsToFloat).toList();
    List<Double> doubles =
        random.longs(500, 1, 0x7FF0L << 48).mapToObj(Double::longBitsToDouble).toList();
    assertThat(values("float", floats.stream().map(it -> bitsOf(it)).toList()).map(Float::valueOf))
        .isEqualTo(floats);
    assertThat(
            values("double", doubles.stream().map(it -> bitsOf(it)).toList()).map(Double::valueOf))
        .isEqualTo(doubles);
  }

  @ParameterizedTest
  @ValueSource(strings = {"x86_fp80", "fp128", "ppc_fp128"})
  void longTypesHaveTheValueThatLlvmWidenedToThem(String type) {
    List<Double> doubles =
        new Random(3)
            .longs(200, 1L << 60, 0x7FF0L << 48)
            .mapToObj(it -> Double.longBitsToDouble(it) * (it % 2 == 0 ? 1 : -1))
            .toList();
    List<String> literals =
        folded("fpext", "double", doubles.stream().map(it -> bitsOf(it)).toList(), type);
    assertThat(values(type, literals).map(Double::valueOf)).isEqualTo(doubles);
  }

  private static List<String> asDoubles(String type, List<String> literals) {
    return values(type, literals).map(it -> bitsOf(Double.parseDouble(it))).toList();
  }

  private static Stream<String> values(String type, List<String> literals) {
    String text =
        IntStream.range(0, literals.size())
            .mapToObj(it -> "@g" + it + " = global " + type + " " + literals.get(it) + "\n")
            .collect(Collectors.joining());
    Checked checked = Checked.of(text, Language.IR);
    return Pattern.compile("0x")
        .matcher(text)
        .results()
        .flatMap(it -> VALUE.matcher(checked.describedAt(it.start())).results())
        .map(it -> it.group(1));
  }

  private static List<String> folded(String cast, String from, List<String> literals, String to) {
    String text =
        IntStream.range(0, literals.size())
            .mapToObj(
                it ->
                    "define %s @f%d() {\n%%v = %s %s %s to %s\nret %s %%v\n}\n"
                        .formatted(to, it, cast, from, literals.get(it), to, to))
            .collect(Collectors.joining());
    return Pattern.compile("ret \\w+ (\\w+)")
        .matcher(Llvm.run(text, "opt-22", "-S", "-passes=instsimplify").output())
        .results()
        .map(it -> it.group(1))
        .toList();
  }

  private static String bitsOf(double value) {
    return "0x%016X".formatted(Double.doubleToLongBits(value));
  }
}
