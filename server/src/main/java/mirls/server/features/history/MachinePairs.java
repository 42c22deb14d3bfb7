package mirls.server.features.history;

import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mirls.grammar.dump.CodeLine;
import mirls.grammar.dump.ListingLines;

/** Tells which machine instructions of two copies are the same, from their text alone. */
final class MachinePairs {
  private static final String FLAGS =
      "(?:(?:killed|dead|renamable|undef|internal|early-clobber|def|debug-use) )*+";
  private static final String REGISTER =
      "(?:\\$\\w+|%(?!bb\\.|stack\\.|fixed-stack\\.|const\\.|jump-table\\.|subreg\\.|ir[.-])[\\w.]+)"
          + "(?::\\w+)?(?:\\([^()]*\\))?";
  private static final Pattern IMPLICIT =
      Pattern.compile(",? implicit(?:-def)? " + FLAGS + REGISTER);
  private static final Pattern ANY_REGISTER = Pattern.compile(FLAGS + REGISTER);
  private static final Pattern NAME = Pattern.compile("[%$]\\w+");
  private static final Pattern OPCODE = Pattern.compile("(?:[a-z-]+ (?=[a-zA-Z]))*+(\\w*)");

  private MachinePairs() {}

  static Pairing between(List<CodeLine> before, List<CodeLine> after) {
    Pairing pairs = new Pairing(stripped(before), stripped(after));
    Rounds rounds = new Rounds(pairs, before, after);
    rounds.anywhere(line -> bare(line.text()));
    rounds.anywhere(line -> isVirtual(line) ? result(line) + " " + opcode(line) : "");
    // Slot indexes outlast the allocation of registers.
    rounds.inPlace(line -> line.slot() < 0 ? "" : line.slot() + " " + opcode(line));
    rounds.inPlace(line -> result(line) + " " + withoutRegisters(line));
    rounds.inPlace(MachinePairs::withoutRegisters);
    rounds.anywhere(line -> isVirtual(line) ? result(line) : "");
    rounds.anywhere(line -> result(line) + " " + withoutRegisters(line));
    rounds.inPlace(line -> result(line) + " " + opcode(line));
    rounds.inPlace(MachinePairs::result);
    rounds.inPlace(MachinePairs::opcode);
    for (int index = 0; index < before.size(); index++) {
      int later = pairs.later(index);
      if (later >= 0 && !bare(before.get(index).text()).equals(bare(after.get(later).text()))) {
        pairs.markChanged(index);
      }
    }
    return pairs;
  }

  private record Rounds(Pairing pairs, List<CodeLine> before, List<CodeLine> after) {
    void inPlace(Function<CodeLine, String> key) {
      pairs.inPlace(at -> keyOf(before.get(at), key), at -> keyOf(after.get(at), key));
    }

    void anywhere(Function<CodeLine, String> key) {
      pairs.anywhere(at -> keyOf(before.get(at), key), at -> keyOf(after.get(at), key));
    }

    private static String keyOf(CodeLine line, Function<CodeLine, String> key) {
      return ListingLines.isInstruction(line.text()) ? key.apply(line) : "";
    }
  }

  private static List<String> stripped(List<CodeLine> lines) {
    return lines.stream().map(line -> bare(line.text())).toList();
  }

  /** Joining a bundle indents an instruction, and heading one gives it a brace. */
  private static String bare(String text) {
    return ListingLines.withoutBundleBrace(text).strip();
  }

  private static int operationStart(String text) {
    int equals = text.indexOf(" = ");
    return equals < 0 || text.lastIndexOf('"', equals) >= 0 ? 0 : equals + " = ".length();
  }

  /** The first register that it defines, or the empty string. */
  private static String result(CodeLine line) {
    Matcher name = NAME.matcher(line.text()).region(0, operationStart(line.text()));
    return name.find() ? name.group() : "";
  }

  private static boolean isVirtual(CodeLine line) {
    return result(line).startsWith("%");
  }

  private static String operation(CodeLine line) {
    return bare(line.text().substring(operationStart(line.text())));
  }

  private static String opcode(CodeLine line) {
    Matcher opcode = OPCODE.matcher(IMPLICIT.matcher(operation(line)).replaceAll(""));
    return opcode.lookingAt() ? opcode.group(1) : "";
  }

  private static String withoutRegisters(CodeLine line) {
    return ANY_REGISTER.matcher(IMPLICIT.matcher(operation(line)).replaceAll("")).replaceAll("r");
  }
}
