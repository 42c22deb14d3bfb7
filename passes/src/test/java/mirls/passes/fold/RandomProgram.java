package mirls.passes.fold;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes a valid straight-line integer program that is rich in things to fold. */
final class RandomProgram {
  private static final long[] CONSTANTS = {
    0, 0, -1, -1, 1, 33, 42, 64, 65, -17, 1234, 65535, 0x3F800000, Integer.MIN_VALUE
  };
  private static final List<String> SCALAR =
      List.of(
          "AND_B32",
          "OR_B32",
          "XOR_B32",
          "XNOR_B32",
          "NAND_B32",
          "NOR_B32",
          "ANDN2_B32",
          "ORN2_B32",
          "ADD_I32",
          "SUB_I32",
          "LSHL_B32",
          "LSHR_B32",
          "ASHR_I32");
  private static final List<String> VECTOR =
      List.of(
          "AND_B32",
          "OR_B32",
          "XOR_B32",
          "ADD_U32",
          "SUB_U32",
          "SUBREV_U32",
          "LSHLREV_B32",
          "LSHRREV_B32",
          "ASHRREV_I32");
  private static final String EXEC = ", implicit $exec";
  private static final String SCC = ", implicit-def dead $scc";

  private final Random random;
  private final List<String> scalars = new ArrayList<>();
  private final List<String> vectors = new ArrayList<>();
  private final List<String> pairs = new ArrayList<>();
  private final StringBuilder body = new StringBuilder();
  private int count;

  private RandomProgram(Random random) {
    this.random = random;
  }

  /** Its inputs are {@code $sgpr0}, {@code $sgpr2_sgpr3} and {@code $vgpr0}. */
  static String body(Random random) {
    RandomProgram program = new RandomProgram(random);
    program.scalar("COPY $sgpr0");
    program.vector("COPY $vgpr0");
    program.pair("COPY $sgpr2_sgpr3");
    for (int left = 5 + random.nextInt(30); left > 0; left--) {
      program.add();
    }
    String results =
        IntStream.range(0, program.count)
            .filter(number -> number >= program.count - 3 || random.nextInt(3) == 0)
            .mapToObj(number -> ", implicit %" + number)
            .collect(Collectors.joining());
    return program.body + "S_ENDPGM 0" + results;
  }

  private void add() {
    switch (random.nextInt(17)) {
      case 0, 1 -> scalar("S_MOV_B32 " + constant());
      case 2 -> vector("V_MOV_B32_e32 " + (random.nextBoolean() ? constant() : any()) + EXEC);
      case 3 -> vector("COPY " + any());
      case 4 -> scalar("COPY " + recent(scalars));
      case 5, 6 ->
          scalar("S_" + pick(SCALAR) + " " + recent(scalars) + ", " + recent(scalars) + SCC);
      case 7 -> scalar("S_NOT_B32 " + recent(scalars) + SCC);
      case 8, 9 -> vector("V_" + pick(VECTOR) + "_e32 " + any() + ", " + recent(vectors) + EXEC);
      case 10 -> {
        String operation = pick(VECTOR);
        String clamp = operation.endsWith("U32") ? ", 0" : "";
        vector("V_" + operation + "_e64 " + recent(vectors) + ", " + any() + clamp + EXEC);
      }
      case 11 ->
          vector(
              "V_ADD3_U32_e64 " + recent(vectors) + ", " + any() + ", " + recent(vectors) + EXEC);
      case 12 -> pair("S_MOV_B64_IMM_PSEUDO " + ((constant() << 32) + constant()));
      case 13 ->
          pair(
              "REG_SEQUENCE "
                  + recent(scalars)
                  + ", %subreg.sub0, "
                  + recent(scalars)
                  + ", %subreg.sub1");
      case 14 ->
          pair(
              "S_"
                  + pick(List.of("AND_B64", "XOR_B64"))
                  + " "
                  + recent(pairs)
                  + ", "
                  + recent(pairs)
                  + SCC);
      case 15 -> pair("COPY " + recent(pairs));
      default ->
          scalars.add(define("sreg_32_xm0", "V_READFIRSTLANE_B32 " + recent(vectors) + EXEC));
    }
  }

  private void scalar(String instruction) {
    scalars.add(define("sreg_32", instruction));
  }

  private void vector(String instruction) {
    vectors.add(define("vgpr_32", instruction));
  }

  private void pair(String instruction) {
    String name = define("sreg_64", instruction);
    pairs.add(name);
    scalars.addAll(List.of(name + ".sub0", name + ".sub1"));
  }

  private String define(String registerClass, String instruction) {
    String name = "%" + count++;
    body.append(name + ":" + registerClass + " = " + instruction + "\n");
    return name;
  }

  private long constant() {
    return CONSTANTS[random.nextInt(CONSTANTS.length)];
  }

  private String any() {
    return recent(random.nextBoolean() ? scalars : vectors);
  }

  private String recent(List<String> names) {
    return pick(names.subList(Math.max(0, names.size() - 3), names.size()));
  }

  private String pick(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
