package mirls.passes.verify.ir.attributes;

import static mirls.passes.verify.ir.values.Unmet.unless;

import java.math.BigInteger;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mirls.grammar.ir.Type;
import mirls.grammar.text.Wording;

/** Reads the name of a function's vector variant, such as {@code _ZGVnN4vv_pow(vpow)}. */
final class VectorVariants {
  private static final Pattern PARAMETER =
      Pattern.compile("(?:[lRLU](?:s\\d+|n?\\d*)|[vu])(?:a(\\d+))?");
  private static final Pattern NAME =
      Pattern.compile(
          "_ZGV(?<isa>_LLVM_|.)[MN](?<lanes>x|0*[1-9]\\d*)(?<parameters>[^_]+)_[^(]+(?<target>\\(.+)?");

  private VectorVariants() {}

  static Optional<String> fault(String name, Type.Function scalar) {
    String expected = name.contains("\\") ? "" : unmet(name, scalar.parameters().size());
    return expected.isEmpty()
        ? Optional.empty()
        : Optional.of("expected " + expected + " in the vector variant " + Wording.quote(name));
  }

  private static String unmet(String name, int parameters) {
    Matcher parts = NAME.matcher(name);
    if (!parts.matches() || "()".equals(parts.group("target"))) {
      return "the form _ZGV<isa><M or N><lanes><parameters>_<name>(<vector name>)";
    } else if (parts.group("isa").equals("_LLVM_") && parts.group("target") == null) {
      return "the vector function's name in parentheses";
    } else if (parts.group("lanes").equals("x") && !parts.group("isa").matches("[sr]")) {
      return "a number of lanes, as only SVE and RISC-V have 'x',";
    }
    String written = parts.group("parameters");
    Matcher parameter = PARAMETER.matcher(written);
    int count = 0;
    for (int at = 0; at < written.length(); at = parameter.end()) {
      if (!parameter.region(at, written.length()).lookingAt()) {
        return "only v, u, l, R, L or U for the parameters";
      } else if (parameter.group(1) != null && new BigInteger(parameter.group(1)).bitCount() != 1) {
        return "an alignment that is a power of two";
      }
      count++;
    }
    return unless(
        count == parameters, Wording.count(parameters, "parameter") + ", like the function's,");
  }
}
