package mirls.passes.hoist;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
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
import mirls.passes.testing.Checked;
import mirls.passes.testing.Llvm;
import mirls.passes.types.Constants;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Compares with {@code opt} on random functions. {@code -Dfunctions=N} makes a longer run of it.
 */
class HoistAgainstLlvmTest {
  private static final int FUNCTIONS = Integer.getInteger("functions", 150);
  private static final List<String> OPERATIONS =
      List.of("add", "sub", "mul", "and", "or", "xor", "shl", "udiv", "icmp eq", "icmp sgt");
  private static final List<String> CONDITIONS = List.of("%c", "%zero", "%null", "%c");

  @ParameterizedTest
  @ValueSource(
      strings = {
        "thumbv6m-none-eabi",
        "thumbv7m-none-eabi",
        "armv7-none-eabi",
        "aarch64",
        "x86_64",
        "riscv32",
        "riscv64",
        "s390x",
        "lanai"
      })
  void randomConstantsInRandomInstructions(String triple) {
    Random random = new Random(triple.hashCode());
    compare(triple, number -> straightLine(number, random), Settings.DEFAULT);
  }

  @ParameterizedTest
  @ValueSource(strings = {"s390x", "lanai"})
  void randomConstantsInRarerPlaces(String triple) {
    Random random = new Random(3);
    compare(triple, number -> rarerPlaces(number, random), Settings.DEFAULT);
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

  private static String straightLine(int number, Random random) {
    int bits = List.of(16, 32, 32, 64, 64).get(random.nextInt(5));
    String type = "i" + bits;
    long near =
        (random.nextLong() >> random.nextInt(Long.SIZE))
            << (random.nextBoolean() ? 0 : random.nextInt(bits));
    StringBuilder text =
        new StringBuilder(
            "define void @f"
                + number
                + "("
                + type
                + " %x, ptr %p) "
                + (random.nextInt(4) == 0 ? "optsize " : "")
                + "{\n");
    for (int line = 0; line < 4; line++) {
      BigInteger constant =
          Constants.wrap(
              BigInteger.valueOf(
                  near + (random.nextBoolean() ? 0 : random.nextInt(1 << random.nextInt(14)))),
              bits);
      String operation = OPERATIONS.get(random.nextInt(OPERATIONS.size()));
      text.append(
          switch (random.nextInt(7)) {
            case 0 -> "  store " + type + " " + constant + ", ptr %p\n";
            case 1 -> "  load i32, ptr inttoptr (" + type + " " + constant + " to ptr)\n";
            case 2 -> "  " + operation + " " + type + " " + constant + ", %x\n";
            default -> "  " + operation + " " + type + " %x, " + constant + "\n";
          });
    }
    return text + "  ret void\n}\n";
  }

  /** Masks and shifted values, in intrinsics, selects, GEPs and vector accesses. */
  private static String rarerPlaces(int number, Random random) {
    long run = Long.rotateLeft(-1L >>> random.nextInt(Long.SIZE), random.nextInt(Long.SIZE));
    long near = random.nextBoolean() ? run : random.nextLong() >> random.nextInt(Long.SIZE);
    List<String> places =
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
            "call void %p(i64 K)",
            "atomicrmw add ptr %p, i64 K seq_cst");
    String cpu = random.nextBoolean() ? "" : "\"target-features\"=\"+vector\" ";
    StringBuilder text =
        new StringBuilder("define void @f" + number + "(i64 %x, ptr %p, i1 %c) " + cpu + "{\n");
    for (int line = 0; line < 4; line++) {
      long constant = near + (random.nextBoolean() ? 0 : random.nextInt(1 << random.nextInt(22)));
      text.append("  ")
          .append(places.get(random.nextInt(places.size())).replace("K", Long.toString(constant)))
          .append('\n');
    }
    return text + "  ret void\n}\n";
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
