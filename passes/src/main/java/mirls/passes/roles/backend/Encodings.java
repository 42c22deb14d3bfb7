package mirls.passes.roles.backend;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mirls.passes.tables.LogicalImmediates;
import mirls.passes.tables.MachineOpcode;
import mirls.passes.tables.Subtarget;

/** Decodes each of the encodings that {@code encodings.txt} names. */
public final class Encodings {
  /** A meaning starts with its short form; any explanation follows in parentheses. */
  record Decoded(String role, String meaning, boolean mattersAtZero) {}

  static final String INVALID = "invalid";

  private Encodings() {}

  static Decoded decode(String encoding, long value, MachineOpcode opcode, Subtarget subtarget) {
    return switch (encoding) {
      case "x86-condition", "arm-condition" ->
          new Decoded("condition", name(encoding, value), true);
      case "nzcv" ->
          new Decoded(
              "flags if the condition fails", bits(value, List.of("V", "C", "Z", "N")), false);
      case "shift" ->
          new Decoded(
              "shift of the last source", name(encoding, value >> 6) + " #" + (value & 63), false);
      case "extend" ->
          new Decoded(
              "extension of the last source",
              name(encoding, value >> 3) + " #" + (value & 7),
              true);
      case "mask32", "mask64" ->
          new Decoded(
              "logical immediate",
              mask(value, encoding.equals("mask32") ? Integer.SIZE : Long.SIZE),
              true);
      case "sew" ->
          new Decoded(
              "element width",
              value == 0
                  ? "e8 (a mask operation)"
                  : value >= 3 && value <= 6 ? "e" + (1 << value) : INVALID,
              true);
      case "policy" -> new Decoded("policy", name(encoding, value), true);
      case "rounding" -> new Decoded("rounding mode", name(encoding, value), true);
      case "vtype" -> new Decoded("vtype", vectorType(value), true);
      case "waitcnt" -> new Decoded("counters to wait for", counters(value, subtarget), true);
      case "cache-policy" ->
          new Decoded("cache policy", cachePolicy(value, opcode, subtarget), false);
      case "inverted-mask" ->
          new Decoded("bits that change", "0x" + Integer.toHexString(~(int) value), true);
      case "dpp8" ->
          new Decoded(
              "lane that each of 8 lanes reads",
              IntStream.range(0, 8)
                  .mapToObj(lane -> Long.toString((value >> (3 * lane)) & 7))
                  .collect(Collectors.joining(", ")),
              false);
      default -> throw new IllegalArgumentException(encoding);
    };
  }

  /** What the assembly has in one of an operand's holes. */
  static Optional<String> spelling(String encoding, long value, Subtarget subtarget, int hole) {
    String text =
        switch (encoding) {
          case "mask32", "mask64" ->
              hole == 0
                  ? mask(value, encoding.equals("mask32") ? Integer.SIZE : Long.SIZE)
                  : INVALID;
          case "inverted-mask" ->
              Integer.toString(
                  hole == 0
                      ? Integer.numberOfTrailingZeros(~(int) value)
                      : Integer.bitCount(~(int) value));
          case "dpp8" -> Long.toString((value >> (3 * hole)) & 7);
          case "waitcnt" -> hole == 0 ? waits(value, subtarget) : INVALID;
          default -> INVALID;
        };
    return Optional.of(text).filter(it -> !it.equals(INVALID));
  }

  /** A number does where no counter is waited for, or their layout is not known. */
  private static String waits(long value, Subtarget subtarget) {
    String counters = counters(value, subtarget);
    return counters.contains("cnt(") ? counters : Long.toString(value);
  }

  private static String name(String list, long value) {
    return value < 0
        ? INVALID
        : EncodedImmediates.TABLE.get(list).stream()
            .skip(value)
            .findFirst()
            .orElse(INVALID)
            .replace('_', ' ');
  }

  /** The names of the set bits, from bit 0 up. */
  public static String bits(long value, List<String> names) {
    List<String> set = new ArrayList<>();
    for (int bit = 0; bit < Long.SIZE; bit++) {
      if ((value >>> bit & 1) != 0) {
        set.add(bit < names.size() && !names.get(bit).isEmpty() ? names.get(bit) : "bit " + bit);
      }
    }
    return set.isEmpty() ? "none" : String.join(" ", set);
  }

  private static String mask(long encoding, int width) {
    return LogicalImmediates.decode(encoding, width).stream()
        .mapToObj(it -> "0x" + Long.toHexString(it))
        .findFirst()
        .orElse(INVALID);
  }

  private static String vectorType(long value) {
    long width = 8L << (value >> 3 & 7);
    boolean isAlternative = (value & 0x100) != 0;
    if (value >>> 9 != 0 || width > (isAlternative ? 16 : 64) || (value & 7) == 4) {
      return "reserved (it sets vill)";
    }
    return "e"
        + width
        + (isAlternative ? "alt" : "")
        + ", "
        + name("lmul", value & 7)
        + ((value & 0x40) != 0 ? ", ta" : ", tu")
        + ((value & 0x80) != 0 ? ", ma" : ", mu");
  }

  /** A counter with all its bits set is not waited for. */
  private static String counters(long value, Subtarget subtarget) {
    if (!subtarget.hasKnownCpu()) {
      return value + " (the layout depends on the CPU, and none is named)";
    }
    boolean reordered = subtarget.has("gfx11-insts");
    long memoryLimit = subtarget.has("gfx9-insts") ? 63 : 15;
    long scalarLimit = subtarget.has("gfx10-insts") ? 63 : 15;
    long memory =
        reordered ? value >> 10 & 63 : ((value & 15) | (value >> 14 & 3) << 4) & memoryLimit;
    long exports = value >> (reordered ? 0 : 4) & 7;
    long scalar = value >> (reordered ? 4 : 8) & scalarLimit;
    String waits =
        (memory == memoryLimit ? "" : " vmcnt(" + memory + ")")
            + (exports == 7 ? "" : " expcnt(" + exports + ")")
            + (scalar == scalarLimit ? "" : " lgkmcnt(" + scalar + ")");
    return waits.isEmpty() ? "none" : waits.strip();
  }

  private static String cachePolicy(long value, MachineOpcode opcode, Subtarget subtarget) {
    if (subtarget.has("gfx12-insts")) {
      String rest =
          value >>> 5 == 0
              ? ""
              : " " + bits(value & ~31L, List.of("", "", "", "", "", "nv", "swz"));
      return "th:"
          + (value & 7)
          + " scope:"
          + List.of("cu", "se", "dev", "sys").get((int) (value >> 3 & 3))
          + rest;
    }
    return bits(
        value,
        subtarget.has("gfx940-insts")
            ? List.of(opcode.name().startsWith("S_") ? "glc" : "sc0", "nt", "", "swz", "sc1")
            : List.of("glc", "slc", "dlc", "swz", "scc"));
  }
}
