package mirls.passes.tables;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mirls.passes.testing.Llvm;

/** Asks llvm-mca what instructions cost on a CPU. */
record Mca(String triple, String cpu) {
  /** It prints the interval to two places. */
  private static final double ROUNDING = 0.0051;

  private static final Pattern SHOWN =
      Pattern.compile("(?m)^\\t(.*?)\\s*(?:#|//|@|;) <MCInst #\\d+ (\\w+)");
  private static final Pattern FIGURES =
      Pattern.compile("(?m)^ \\d+ +(\\d{1,9}) +(\\d+\\.\\d+) [ *U]*(\\S.*)$");

  record Measured(String assembly, String opcode, int latency, double interval) {
    boolean isWithin(Cost cost) {
      return latency >= cost.leastLatency()
          && latency <= cost.mostLatency()
          && interval >= cost.leastInterval() - ROUNDING
          && interval <= cost.mostInterval() + ROUNDING;
    }
  }

  /** Of those lines that it can read and has figures for. */
  List<Measured> measure(String assembly) {
    Map<String, String> opcodes = new HashMap<>();
    for (MatchResult shown : SHOWN.matcher(mc(assembly, "-show-inst")).results().toList()) {
      // Two encodings may print alike, and then the text does not tell which one is meant.
      opcodes.merge(plain(shown.group(1)), shown.group(2), (a, b) -> a.equals(b) ? a : "");
    }
    Matcher row =
        FIGURES.matcher(
            Llvm.run(
                    assembly,
                    "llvm-mca-22",
                    "-mtriple=" + triple,
                    "-mcpu=" + cpu,
                    "-instruction-tables",
                    "-resource-pressure=false",
                    "-skip-unsupported-instructions=any")
                .output());
    List<Measured> measured = new ArrayList<>();
    while (row.find()) {
      String text = plain(row.group(3));
      String opcode = opcodes.getOrDefault(text, "");
      if (!opcode.isEmpty()) {
        measured.add(
            new Measured(
                text, opcode, Integer.parseInt(row.group(1)), Double.parseDouble(row.group(2))));
      }
    }
    return measured;
  }

  String mc(String input, String action) {
    return Llvm.run(input, "llvm-mc-22", "-triple=" + triple, "-mcpu=" + cpu, action).output();
  }

  private static String plain(String text) {
    return text.replaceAll("\\s+", " ").strip();
  }
}
