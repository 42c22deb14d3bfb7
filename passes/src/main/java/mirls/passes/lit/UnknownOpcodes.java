package mirls.passes.lit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mirls.grammar.file.Language;
import mirls.grammar.lit.CheckLine.Kind;
import mirls.grammar.text.Code;
import mirls.grammar.text.Span;
import mirls.grammar.text.Wording;
import mirls.passes.lit.Checks.Check;
import mirls.passes.tables.Target;

/**
 * Marks an opcode that a pattern expects and the target lacks, if one is spelt nearly so.
 *
 * <pre>
 * before: ; CHECK: [[X:%[0-9]+]]:gr32 = IMUL32rrr [[A]], [[B]]
 * after:  ; CHECK: [[X:%[0-9]+]]:gr32 = IMUL32rr [[A]], [[B]]
 * </pre>
 */
final class UnknownOpcodes {
  /** With an operand after it, as a pattern may end in the middle of a word. */
  private static final Pattern OPCODE =
      Pattern.compile(" = (?:[a-z-]++ ){0,8}([A-Z]\\w{3,}+) (?=[-%$@\\d]|\\[\\[|killed|renamable)");

  /** Each costs a search through all opcodes. */
  private static final int MOST_NAMES = 50;

  private UnknownOpcodes() {}

  static List<Slip> in(Checks checks, KnownNames names) {
    List<Slip> found = new ArrayList<>();
    if (names.file().language() != Language.MIR || !names.areTheFiles() || checks.all().isEmpty()) {
      return found;
    }
    List<Target> backends = names.backends();
    Map<String, List<String>> nearest = new HashMap<>();
    Matcher opcode = OPCODE.matcher(checks.source().content());
    for (Check check : backends.size() == 1 ? checks.all() : List.<Check>of()) {
      Span pattern = check.line().pattern();
      if (check.line().kind() != Kind.NOT
          && opcode.region(pattern.start(), pattern.end()).find()
          && !backends.get(0).opcodes().has(opcode.group(1))
          && (nearest.size() < MOST_NAMES || nearest.containsKey(opcode.group(1)))) {
        Span span = new Span(opcode.start(1), opcode.end(1));
        Target target = backends.get(0);
        List<String> meant =
            nearest.computeIfAbsent(
                opcode.group(1), name -> Slip.nearest(name, target.opcodes().names()));
        if (!meant.isEmpty()
            && check.pattern().blocks().stream().noneMatch(it -> it.touches(span))) {
          String message =
              "this cannot match, as "
                  + target
                  + " has no opcode "
                  + Wording.quote(opcode.group(1));
          found.add(Slip.of(span, Code.LIT_UNKNOWN_OPCODE, message, meant));
        }
      }
    }
    return found;
  }
}
