package mirls.server.features.extract;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import mirls.grammar.file.Language;
import mirls.grammar.ir.Names;
import mirls.grammar.mir.LowLevelType;
import mirls.grammar.mir.MachineOperand.Slot;
import mirls.grammar.mir.MemoryOperand;
import mirls.grammar.mir.Yaml;
import mirls.grammar.text.Token;
import mirls.passes.flow.MirFlow;
import mirls.passes.scope.MirScope;

/**
 * Gives a listed constant its type back. Where the value does not show it, the load of the constant
 * or else its alignment tells the size.
 *
 * <pre>
 * listed: cp#0: 3.250000e+00, align=4
 * typed:  float 3.250000e+00
 * </pre>
 */
record ListedConstants(MirScope scope, StandInModule ir, Preamble preamble) {
  private static final Map<String, String> BY_PREFIX =
      Map.of("0xH", "half", "0xR", "bfloat", "0xK", "x86_fp80", "0xL", "fp128", "0xM", "ppc_fp128");
  private static final Map<String, Integer> FLOAT_BITS =
      Map.of("half", 16, "bfloat", 16, "float", 32, "double", 64);

  String typed(Yaml constant) {
    String value = constant.text("value");
    long bits =
        loadedBits(constant.text("id"))
            .orElse(Byte.SIZE * Long.parseLong(constant.text("alignment")));
    List<Token> tokens = Language.IR.tokens(value);
    Optional<String> type = tokens.isEmpty() ? Optional.empty() : typeOf(value, tokens, bits);
    if (type.isEmpty()) {
      preamble.lacks("%const." + constant.text("id") + " in a form that MIR has, so that is zero");
      return "i" + bits + " 0";
    }
    StringBuilder typed = new StringBuilder(value);
    for (int index = tokens.size() - 1; index >= 0; index--) {
      Token token = tokens.get(index);
      if (token.kind() == Token.Kind.NAME && token.text().startsWith("@")) {
        typed.replace(token.start(), token.end(), ir.global(Names.canonical(token.text()), false));
      }
    }
    return type.get() + " " + typed;
  }

  private Optional<String> typeOf(String value, List<Token> tokens, long bits) {
    if (tokens.stream().anyMatch(it -> it.text().startsWith("%"))) {
      return Optional.empty();
    } else if (value.startsWith("c\"")) {
      return Optional.of(
          "[" + Names.unescape(value.substring(2, value.length() - 1)).length + " x i8]");
    } else if (value.matches("[<\\[][a-z].*")) {
      String lanes = count(tokens) + " x " + tokens.get(1).text();
      return Optional.of(value.startsWith("<") ? "<" + lanes + ">" : "[" + lanes + "]");
    } else if (value.startsWith("splat (")) {
      String lane = tokens.get(2).text();
      long laneBits =
          lane.matches("i[1-9]\\d{0,5}")
              ? Long.parseLong(lane.substring(1))
              : FLOAT_BITS.getOrDefault(lane, Long.SIZE);
      return Optional.of("<" + Math.max(1, bits / laneBits) + " x " + lane + ">");
    } else if (value.matches("zeroinitializer|undef|poison")) {
      return Optional.of("<" + Math.max(1, bits / Byte.SIZE) + " x i8>");
    } else if (value.startsWith("@") || value.equals("null") || value.startsWith("getelementptr")) {
      return Optional.of("ptr");
    } else if (value.matches("-?\\d+")) {
      return Optional.of("i" + bits);
    }
    return floatType(value, bits);
  }

  private static Optional<String> floatType(String value, long bits) {
    if (value.matches("0x[HRKLM]\\p{XDigit}+")) {
      return Optional.ofNullable(BY_PREFIX.get(value.substring(0, "0xH".length())));
    }
    double number;
    if (value.matches("0x\\p{XDigit}{1,16}")) {
      number = Double.longBitsToDouble(Long.parseUnsignedLong(value.substring(2), 16));
    } else if (value.matches("-?\\d+\\.\\d+e[-+]\\d+")) {
      number = Double.parseDouble(value);
    } else {
      return Optional.empty();
    }
    boolean fitsFloat = Double.isNaN(number) || (float) number == number;
    return Optional.of(bits == Float.SIZE && fitsFloat ? "float" : "double");
  }

  private static int count(List<Token> tokens) {
    int depth = 0;
    int count = 1;
    for (Token token : tokens) {
      depth += token.nesting();
      count += depth == 1 && token.is(",") ? 1 : 0;
    }
    return count;
  }

  private Optional<Long> loadedBits(String id) {
    return MirFlow.of(scope).sites().stream()
        .filter(
            site ->
                site.instruction().operands().stream()
                    .anyMatch(
                        it ->
                            it.bare() instanceof Slot slot
                                && slot.kind() == Slot.Kind.CONSTANT_POOL
                                && id.equals(Integer.toString(slot.number()))))
        .flatMap(site -> site.instruction().memoryOperands().stream())
        .filter(MemoryOperand::loads)
        .flatMap(access -> Optional.ofNullable(access.type()).stream())
        .filter(type -> !type.pointer() && type.number() > 0)
        .findFirst()
        .map(ListedConstants::bitsOf);
  }

  private static long bitsOf(LowLevelType type) {
    return type.number() * Math.max(1, type.lanes());
  }
}
