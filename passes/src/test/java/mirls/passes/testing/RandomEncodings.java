package mirls.passes.testing;

import java.util.HexFormat;
import java.util.List;
import java.util.Random;

/** Input for llvm-mc's disassembler. */
public final class RandomEncodings {
  /** Random bytes alone would seldom reach beyond X86's opcodes of one byte. */
  private static final List<String> X86_STARTS =
      List.of("", "48", "0f", "660f", "f30f", "660f38", "c5f9", "c5fc", "c4e27d", "62f17d48");

  private RandomEncodings() {}

  /** Some encodings crash LLVM's tools, so ask for few at a time. */
  public static String of(String triple, int seed, int count) {
    Random random = new Random(seed);
    boolean isX86 = triple.equals("x86_64");
    byte[] bytes = new byte[isX86 || triple.equals("amdgcn") ? 8 : triple.equals("s390x") ? 6 : 4];
    StringBuilder text = new StringBuilder();
    for (int line = 0; line < count; line++) {
      random.nextBytes(bytes);
      String start = isX86 ? X86_STARTS.get(line % X86_STARTS.size()) : "";
      String digits = start + HexFormat.of().formatHex(bytes);
      text.append('[').append(digits.replaceAll("..", " 0x$0")).append("]\n");
    }
    return text.toString();
  }
}
