package mirls.passes.statepoint.pointers;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mirls.passes.testing.Llvm;

/** Asks {@code opt} about many functions at once. */
final class Opt {
  private static final String CLEAN = "No illegal uses found by SafepointIRVerifier in: ";
  private static final Pattern FUNCTION = Pattern.compile("(?ms)^define .*?^}\n");

  private Opt() {}

  /** {@code -Dscale=20} tries twenty times as many functions. */
  static int scaled(int count) {
    return count * Integer.getInteger("scale", 1);
  }

  static String each(RandomGcFunction.Mode mode, int count) {
    return IntStream.range(0, scaled(count))
        .mapToObj(seed -> RandomGcFunction.write(mode, seed))
        .collect(Collectors.joining());
  }

  static String run(String passes, String module) {
    Llvm.Result result = Llvm.run(module, "opt-22", "-S", "-passes=" + passes);
    assertThat(result.accepted()).as(result.errors()).isTrue();
    return result.output();
  }

  /** Random functions as LLVM gives them statepoints. */
  static String rewritten(RandomGcFunction.Mode mode, int count) {
    return run("rewrite-statepoints-for-gc", RandomGcFunction.DECLARATIONS + each(mode, count));
  }

  /** The functions of a module, without the attribute groups and metadata that lie outside them. */
  static List<String> functions(String module) {
    return FUNCTION
        .matcher(module)
        .results()
        .map(it -> it.group().replaceAll(" #\\d+|, !is_base_value !\\d+", ""))
        .toList();
  }

  /** Those that pass the safepoint verifier. The module must be valid. */
  static List<String> cleanFunctions(String module) {
    Llvm.Result verdict =
        Llvm.run(
            module,
            "opt-22",
            "-passes=verify<safepoint-ir>",
            "-safepoint-ir-verifier-print-only",
            "-disable-output");
    assertThat(verdict.accepted()).as(verdict.errors()).isTrue();
    return verdict
        .errors()
        .lines()
        .filter(it -> it.startsWith(CLEAN))
        .map(it -> it.replace(CLEAN, "@"))
        .toList();
  }
}
