package mirls.passes.hoist.cost;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.LongToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mirls.passes.hoist.RandomConstants;
import mirls.passes.tables.LlvmTables;
import mirls.passes.tables.Subtarget;
import mirls.passes.tables.TargetSpec;
import mirls.passes.testing.Llvm;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Counts the instructions that LLVM emits for random constants, since hoisting shows a cost only
 * where it tips a choice. {@code -Dconstants=N} makes a longer run of it.
 */
class SequencesAgainstLlvmTest {
  private static final int CONSTANTS = Integer.getInteger("constants", 5000);

  @ParameterizedTest
  @CsvSource({
    "riscv64, ''",
    "riscv64, +zba",
    "riscv64, +zbb",
    "riscv64, +zbs",
    "riscv64, +zbkb",
    "riscv64, +xtheadbb",
    "riscv64, +experimental-p",
    "riscv64, '+zba,+zbb,+zbs,+zbkb'",
    "riscv32, ''",
    "riscv32, '+zba,+zbb,+zbs'",
    "riscv32, +xqcili",
    "riscv32, +experimental-p",
  })
  void riscv(String triple, String attrs) {
    List<Long> values =
        constants().map(it -> triple.equals("riscv32") ? (long) it.intValue() : it).toList();
    Llvm.Result emitted =
        Llvm.run(
            values.stream().map(it -> "li a0, " + it + "\nret\n").collect(Collectors.joining()),
            "llvm-mc-22",
            "-triple=" + triple,
            "-mattr=" + attrs);
    Subtarget subtarget =
        LlvmTables.BUNDLED.subtarget(new TargetSpec(triple, "", attrs)).orElseThrow();
    compare(values, emitted, "a0", new RiscvSequences(subtarget)::length);
  }

  @Test
  void aarch64() {
    List<Long> values = constants().toList();
    Llvm.Result emitted =
        Llvm.run(
            values.stream()
                .map(it -> "    $x0 = MOVi64imm " + it + "\n    $xzr = ORRXrs $xzr, $xzr, 0\n")
                .collect(Collectors.joining("", "---\nname: f\nbody: |\n  bb.0:\n", "")),
            "llc-22",
            "-x=mir",
            "-mtriple=aarch64",
            "-run-pass=aarch64-expand-pseudo",
            "-o",
            "-");
    compare(values, emitted, "$x0", AArch64Sequences::length);
  }

  private static Stream<Long> constants() {
    Random random = new Random(1);
    return Stream.generate(() -> RandomConstants.next(random)).limit(CONSTANTS);
  }

  /** A line that does not name the register ends each sequence. */
  private static void compare(
      List<Long> values, Llvm.Result emitted, String register, LongToIntFunction length) {
    assertThat(emitted.accepted()).as(emitted.errors()).isTrue();
    List<List<String>> sequences = new ArrayList<>();
    List<String> sequence = new ArrayList<>();
    for (String line : emitted.output().lines().toList()) {
      if (line.contains(register)) {
        sequence.add(line.strip());
      } else if (!sequence.isEmpty()) {
        sequences.add(List.copyOf(sequence));
        sequence.clear();
      }
    }
    assertThat(sequences).hasSameSizeAs(values);
    assertThat(
            IntStream.range(0, values.size())
                .filter(i -> length.applyAsInt(values.get(i)) != sequences.get(i).size())
                .mapToObj(
                    i ->
                        "%n%016x takes %s, not %d"
                            .formatted(
                                values.get(i), sequences.get(i), length.applyAsInt(values.get(i))))
                .limit(10))
        .isEmpty();
  }
}
