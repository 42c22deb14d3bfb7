package mirls.passes.statepoint;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mirls.passes.testing.Llvm;

/** Random functions with statepoints, and what llc makes of them. */
final class CompiledStatepoints {
  /** The ways to keep values: all spilled, or some in registers, which may outlast the call. */
  static final List<List<String>> LOWERINGS =
      List.of(
          List.of(),
          List.of(
              "-max-registers-for-gc-values=3",
              "-use-registers-for-deopt-values",
              "-fixup-allow-gcptr-in-csr"));

  private static final String POINTER = "ptr addrspace(1)";
  private static final List<String> DEOPT_VALUES =
      List.of(
          "i32 0",
          "i32 0",
          "i32 1",
          "i32 2",
          "i32 3",
          "i64 -1",
          "i64 8589934592",
          "i32 undef",
          "i32 %n",
          "i64 %w",
          "i8 %c",
          "double %x",
          "ptr %cell",
          POINTER + " null");

  private CompiledStatepoints() {}

  static String module(long seed, int functions) {
    Random random = new Random(seed);
    return IntStream.range(0, functions)
        .mapToObj(number -> function(number, random))
        .collect(Collectors.joining("", "declare void @callee()\n", ""));
  }

  private static String function(int number, Random random) {
    StringBuilder text =
        new StringBuilder(
            """
            define void @f%d(%2$s %%a, %2$s %%b, i32 %%n, i64 %%w, i8 %%c, double %%x) gc "statepoint-example" {
              %%cell = alloca i64
              %%d = getelementptr i8, %2$s %%a, i64 %%w
              %%e = getelementptr i8, %2$s %%a, i64 16
              %%f = getelementptr i8, %2$s %%b, i64 %%w
            """
                .formatted(number, POINTER));
    List<String> pointers = List.of("%a", "%b", "%d", "%e", "%f", "null");
    List<Integer> bases = List.of(0, 1, 0, 0, 1, 5);
    List<String> live = new ArrayList<>(pointers.stream().map(it -> POINTER + " " + it).toList());
    if (random.nextInt(4) == 0) {
      live.add("ptr %cell");
    }
    List<String> arguments = List.of("i32 %n", "i64 %w", "i32 2").subList(0, random.nextInt(4));
    String deopt =
        random
            .ints((long) random.nextInt(3) * random.nextInt(4), 0, DEOPT_VALUES.size())
            .mapToObj(DEOPT_VALUES::get)
            .collect(Collectors.joining(", "));
    text.append(
        """
          %%t = call %s token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 %d, i32 0, ptr elementtype(void (%s)) @callee, i32 %d, i32 %d, %s i32 0, i32 0) [ "deopt"(%s), "gc-live"(%s) ]
        """
            .formatted(
                List.of("", "", "fastcc", "preserve_mostcc").get(random.nextInt(4)),
                random.nextInt(4),
                arguments.stream().map(it -> it.substring(0, 3)).collect(Collectors.joining(", ")),
                arguments.size(),
                random.nextInt(4) == 0 ? 2 : 0,
                arguments.stream().map(it -> it + ", ").collect(Collectors.joining()),
                deopt,
                String.join(", ", live)));
    int share = random.nextInt(5);
    for (int index = 0; index < pointers.size(); index++) {
      if (random.nextInt(5) < share) {
        text.append(
            """
              %%r%1$d = call %3$s @llvm.experimental.gc.relocate.p1(token %%t, i32 %2$d, i32 %1$d)
              store volatile %3$s %%r%1$d, ptr null
            """
                .formatted(index, bases.get(index), POINTER));
      }
    }
    return text.append("  ret void\n}\n").toString();
  }

  static String machineCode(String module, String triple, List<String> lowering, String stage) {
    List<String> command =
        new ArrayList<>(List.of("llc-22", "-mtriple=" + triple, "-stop-after=" + stage, "-o", "-"));
    command.addAll(lowering);
    Llvm.Result result = Llvm.run(module, command.toArray(String[]::new));
    assertThat(result.accepted()).as(result.errors()).isTrue();
    return result.output();
  }
}
