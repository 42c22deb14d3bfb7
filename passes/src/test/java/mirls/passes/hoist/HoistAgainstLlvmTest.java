package mirls.passes.hoist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mirls.grammar.file.Language;
import mirls.passes.scope.GepRule;
import mirls.passes.scope.PassOptions;
import mirls.passes.scope.Settings;
import mirls.passes.testing.Cases;
import mirls.passes.testing.Checked;
import mirls.passes.testing.Llvm;
import mirls.passes.types.Constants;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Compares with {@code opt} on random functions and the case files. {@code -Dfunctions=N} makes a
 * longer run of it.
 */
class HoistAgainstLlvmTest {
  private static final int FUNCTIONS = Integer.getInteger("functions", 150);
  private static final List<String> OPERATIONS =
      List.of(
          "add",
          "sub",
          "mul",
          "and",
          "or",
          "xor",
          "shl",
          "ashr",
          "udiv",
          "srem",
          "icmp eq",
          "icmp sgt");
  private static final List<String> CONDITIONS = List.of("%c", "%zero", "%null", "%c");
  private static final List<String> RARER_PLACES =
      List.of(
          "and i64 %x, K",
          "select i1 %c, i64 K, i64 %x",
          "getelementptr i8, ptr %p, i64 K",
          "getelementptr {i8, [2 x i8]}, ptr %p, i64 K, i32 1, i64 K",
          "getelementptr i8, ptr inttoptr (i64 K to ptr), i64 %x",
          "load <4 x i32>, ptr inttoptr (i64 K to ptr)",
          "load i128, ptr inttoptr (i64 K to ptr)",
          "xor i128 0, K",
          "call {i64, i1} @llvm.sadd.with.overflow.i64(i64 %x, i64 K)",
          "call {i64, i1} @llvm.umul.with.overflow.i64(i64 %x, i64 K)",
          "call i64 @llvm.smax.i64(i64 %x, i64 K)",
          "call {i64, i1} @llvm.usub.with.overflow.i64(i64 K, i64 %x)",
          "call void (i64, i32, ...) @llvm.experimental.stackmap(i64 K, i32 0, i64 K, i128 K)",
          "call void %p(i64 K)",
          "atomicrmw add ptr %p, i64 K seq_cst");

  @ParameterizedTest
  @CsvSource({
    "thumbv6m-none-eabi, ''",
    "thumbv7m-none-eabi, ''",
    "armv7-none-eabi, ''",
    "aarch64, ''",
    "x86_64, ''",
    "x86_64, +bmi",
    "riscv32, ''",
    "riscv32, '+zba,+zbb,+zbs'",
    "riscv64, ''",
    "riscv64, '+zba,+zbb,+zbs'",
    "riscv64, '+zbkb,+c,+v,+unaligned-scalar-mem'",
    "powerpc, ''",
    "powerpc64le, ''",
    "s390x, ''",
    "s390x, +vector",
    "lanai, ''"
  })
  void randomConstantsInRandomInstructions(String triple, String features) {
    Random random = new Random((triple + features).hashCode());
    String attributes = features.isEmpty() ? "" : "\"target-features\"=\"" + features + "\" ";
    compare(
        triple,
        number ->
            straightLine(number, attributes, random) + rarerPlaces(number, attributes, random),
        Settings.DEFAULT);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "-consthoist-with-block-frequency=false",
        "-consthoist-min-num-to-rebase=2",
        "-consthoist-min-num-to-rebase=3"
      })
  void placementUnderAnOption(String option) {
    Random random = new Random(12);
    compare(
        "thumbv6m-none-eabi",
        number -> branching(number, random),
        Settings.DEFAULT.withOptions(PassOptions.of(List.of(option))),
        option);
  }

  @ParameterizedTest
  @ValueSource(strings = {"riscv32", "riscv64"})
  void masksBesideShiftsAndComparisons(String triple) {
    Random random = new Random(3);
    compare(triple, number -> masks(number, random), Settings.DEFAULT);
  }

  @Test
  void aBaseGoesAboveAPhiWithoutFrequencies() {
    String option = "-consthoist-with-block-frequency=false";
    String body =
"""
(ptr %p, i1 %c) {
  br i1 %c, label %join, label %other
other:
  br label %join
join:
  %v = phi i32 [0, %0], [1, %other]
  store i32 305419896, ptr %p
  store i32 305419896, ptr %p
  ret void
}
""";
    compare(
        "thumbv6m-none-eabi",
        number -> "define void @f" + number + body,
        Settings.DEFAULT.withOptions(PassOptions.of(List.of(option))),
        option);
  }

  @Test
  void placementInRandomControlFlow() {
    Random random = new Random(11);
    compare("thumbv6m-none-eabi", number -> branching(number, random), Settings.DEFAULT);
  }

  @ParameterizedTest
  @ValueSource(strings = {"thumbv6m-none-eabi", "aarch64", "x86_64", "riscv64", "s390x", "lanai"})
  void addressesInAGlobal(String triple) {
    Random random = new Random(5);
    IntFunction<String> function =
        number ->
            random
                .ints(3, 1, 40)
                .mapToObj(
                    it ->
                        "  store i8 0, ptr getelementptr inbounds (i8, ptr @table, i32 "
                            + it * it * it
                            + ")\n")
                .collect(
                    Collectors.joining(
                        "", "define void @f" + number + "() {\n", "  ret void\n}\n"));
    compare(triple, function, Settings.DEFAULT.withHoisting(true, GepRule.CURRENT));
  }

  static Stream<Path> cases() {
    return Cases.all().stream().filter(file -> file.getParent().endsWith("hoist"));
  }

  @ParameterizedTest
  @MethodSource("cases")
  void caseFiles(Path file) throws IOException {
    compareModule(Files.readString(file), Settings.DEFAULT, "-consthoist-gep=false");
  }

  private static void compare(String triple, IntFunction<String> function, Settings settings) {
    compare(triple, function, settings, "-consthoist-gep=" + settings.hoistsGeps());
  }

  private static void compare(
      String triple, IntFunction<String> function, Settings settings, String option) {
    String source =
        "target triple = \""
            + triple
            + "\"\n@table = external global [99999 x i8]\ndeclare void @rarely() cold\n"
            + IntStream.range(0, FUNCTIONS).mapToObj(function).collect(Collectors.joining());
    compareModule(source, settings, option);
  }

  private static void compareModule(String source, Settings settings, String option) {
    List<String> before = functions(source, "-passes=strip");
    List<String> expected = functions(source, "-passes=function(consthoist),strip", option);
    List<String> actual =
        functions(
            Checked.of(source, Language.IR, settings).afterPass("consthoist"), "-passes=strip");

    assertThat(expected).isNotEqualTo(before);
    assertThat(
            IntStream.range(0, expected.size())
                .filter(i -> !actual.get(i).equals(expected.get(i)))
                .mapToObj(i -> before.get(i) + "opt:" + expected.get(i) + "mirls:" + actual.get(i))
                .limit(3))
        .isEmpty();
  }

  private static List<String> functions(String source, String... options) {
    Llvm.Result result =
        Llvm.run(
            source,
            Stream.concat(Stream.of("opt-22", "-S"), Stream.of(options)).toArray(String[]::new));
    assertThat(result.accepted()).as(result.errors()).isTrue();
    return List.of(result.output().split("\ndefine", -1));
  }

  private static String straightLine(int number, String attributes, Random random) {
    int bits = List.of(8, 16, 32, 32, 32, 64, 64, 64, 64, 128).get(random.nextInt(10));
    long near = RandomConstants.next(random);
    BigInteger upper = BigInteger.valueOf(RandomConstants.next(random)).shiftLeft(Long.SIZE);
    StringBuilder text =
        new StringBuilder("define void @f" + number + "(TYPE %x, ptr %p) " + attributes);
    text.append(random.nextInt(4) == 0 ? "optsize {\n" : "{\n");
    for (int line = 0; line < 4; line++) {
      BigInteger constant =
          Constants.wrap(upper.add(BigInteger.valueOf(neighbour(near, 14, random))), bits);
      String operation = OPERATIONS.get(random.nextInt(OPERATIONS.size()));
      text.append(
          switch (random.nextInt(7)) {
            case 0 -> "  store TYPE " + constant + ", ptr %p" + alignment(random) + "\n";
            case 1 -> "  load i32, ptr inttoptr (TYPE " + constant + " to ptr)\n";
            case 2 -> "  " + operation + " TYPE " + constant + ", %x\n";
            default -> "  " + operation + " TYPE %x, " + constant + "\n";
          });
    }
    return text.toString().replace("TYPE", "i" + bits) + "  ret void\n}\n";
  }

  private static String alignment(Random random) {
    return random.nextBoolean() ? "" : ", align " + (1 << random.nextInt(5));
  }

  private static long neighbour(long near, int mostBits, Random random) {
    return near + (random.nextBoolean() ? 0 : random.nextInt(1 << random.nextInt(mostBits)));
  }

  /** In intrinsics, selects, GEPs and vector accesses. */
  private static String rarerPlaces(int number, String attributes, Random random) {
    long near = RandomConstants.next(random);
    StringBuilder text =
        new StringBuilder(
            "define void @g" + number + "(i64 %x, ptr %p, i1 %c) " + attributes + "{\n");
    for (int line = 0; line < 4; line++) {
      String place = RARER_PLACES.get(random.nextInt(RARER_PLACES.size()));
      text.append("  " + place.replace("K", Long.toString(neighbour(near, 22, random))) + "\n");
    }
    return text + "  ret void\n}\n";
  }

  /** A mask, used twice, that shifts can stand in for if the shift or comparison beside it fits. */
  private static String masks(int number, Random random) {
    int start = random.nextInt(Integer.SIZE);
    long mask = (-1L << start) & (-1L >>> (random.nextBoolean() ? 32 : random.nextInt(33)));
    long compared = ((long) random.nextInt(-2100, 2100) << start) & mask;
    String lines =
"""
  %%shifted# = shl i64 %%x, %d
  %%masked# = and i64 %%shifted#, %d
  icmp %s i64 %%masked#, %d
"""
            .formatted(
                start + random.nextInt(4) % 3,
                mask,
                List.of("eq", "ne", "ult").get(random.nextInt(3)),
                compared + random.nextInt(5) / 4);
    return "define void @f%d(i64 %%x) {\n%s%s  ret void\n}\n"
        .formatted(number, lines.replace("#", "1"), lines.replace("#", "2"));
  }

  /** Edges lead forwards, or from a block to itself, so that every loop is a natural one. */
  private static String branching(int number, Random random) {
    int blocks = 4 + random.nextInt(5);
    StringBuilder text =
        new StringBuilder(
            "define void @f"
                + number
                + "(i32 %x, ptr %p, i1 %c) {\nb0:\n  %zero = icmp eq i32 %x, 0\n  %null = icmp ne ptr %p, null\n");
    for (int block = 0; block < blocks; block++) {
      text.append(block == 0 ? "" : "b" + block + ":\n");
      text.append(block > 0 && random.nextInt(3) == 0 ? "  store i32 305419896, ptr %p\n" : "");
      text.append(random.nextInt(9) == 0 ? "  call void @rarely()\n" : "");
      int other =
          random.nextInt(4) == 0 ? Math.max(1, block) : block + 1 + random.nextInt(blocks - block);
      String weights =
          random.nextInt(4) == 0
              ? ", !prof !{!\"branch_weights\", i32 "
                  + random.nextInt(50)
                  + ", i32 "
                  + random.nextInt(50)
                  + "}"
              : "";
      text.append(
          block > 0 && random.nextInt(8) == 0
              ? random.nextBoolean() ? "  ret void\n" : "  unreachable\n"
              : "  br i1 "
                  + CONDITIONS.get(random.nextInt(CONDITIONS.size()))
                  + ", label %b"
                  + (block + 1)
                  + ", label %b"
                  + other
                  + weights
                  + "\n");
    }
    return text + "b" + blocks + ":\n  ret void\n}\n";
  }
}
