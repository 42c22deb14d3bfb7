package mirls.passes.roles.backend;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mirls.passes.roles.Places;
import mirls.passes.roles.RoleSheet;
import mirls.passes.tables.MachineOpcode;

/** Tells which lanes the immediate of an X86 shuffle or blend picks. The sources are a and b. */
public final class Shuffles {
  private static final int SEGMENT_BITS = 128;

  private Shuffles() {}

  public static void decode(RoleSheet sheet) {
    MachineOpcode opcode = sheet.opcode().orElseThrow();
    int last = opcode.operands().size() - 1;
    if (sheet.target().name().equals("X86") && sheet.immediate(last).isPresent()) {
      String lanes = lanes(opcode.name(), (int) sheet.immediate(last).orElseThrow() & 0xFF);
      if (!lanes.isEmpty()) {
        sheet.value(last, "lanes of the result, lowest first", lanes, "");
      }
    }
  }

  private static String lanes(String name, int bits) {
    if (!Places.matches(".*[rm]b?ik?z?", name)) {
      return "";
    }
    int width =
        Places.matches(".*(Y|Z256)[rm].*", name)
            ? 256
            : Places.matches(".*Z[rm].*", name) ? 512 : SEGMENT_BITS;
    String repeated = width > SEGMENT_BITS ? " in each 128 bits" : "";
    IntFunction<Integer> pair = lane -> (bits >> (2 * lane)) & 3;
    if (Places.matches("(V?PSHUFD|VPERMILPS|MMX_PSHUFW).*", name)) {
      return list(4, it -> "a" + pair.apply(it)) + repeated;
    } else if (Places.matches("V?PSHUF[LH]W.*", name)) {
      int first = name.contains("HW") ? 4 : 0;
      return list(8, it -> "a" + ((it & 4) == first ? first + pair.apply(it & 3) : it)) + repeated;
    } else if (Places.matches("VPERM(Q|PD).*", name)) {
      return list(4, it -> "a" + pair.apply(it)) + (width == 512 ? " in each 256 bits" : "");
    } else if (Places.matches("V?SHUFPS.*", name)) {
      return list(4, it -> (it < 2 ? "a" : "b") + pair.apply(it)) + repeated;
    } else if (Places.matches("(V?SHUFPD|VPERMILPD).*", name)) {
      return list(
          width / 64,
          it ->
              (it % 2 == 1 && name.contains("SHUF") ? "b" : "a") + ((it & ~1) + (bits >> it & 1)));
    } else if (Places.matches("V?(BLENDP[SD]|PBLEND[WD])Y?r.*", name)) {
      int count = name.contains("BLENDW") ? 8 : width / (name.contains("PD") ? 64 : 32);
      return list(count, it -> ((bits >> it & 1) == 0 ? "a" : "b") + it)
          + (name.contains("BLENDW") ? repeated : "");
    } else if (Places.matches("VPERM2[FI]128.*", name)) {
      return list(
              2,
              it ->
                  ((bits >> (4 * it)) & 8) != 0
                      ? "0"
                      : List.of("a0", "a1", "b0", "b1").get((bits >> (4 * it)) & 3))
          + ", of 128 bits each";
    } else if (Places.matches("V?INSERTPS.*", name)) {
      String taken = name.contains("rm") ? "b" : "b" + pair.apply(3);
      return list(4, it -> (bits >> it & 1) != 0 ? "0" : it == pair.apply(2) ? taken : "a" + it);
    }
    return "";
  }

  private static String list(int count, IntFunction<String> lane) {
    return IntStream.range(0, count).mapToObj(lane).collect(Collectors.joining(", "));
  }
}
