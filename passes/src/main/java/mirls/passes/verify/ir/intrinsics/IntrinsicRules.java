package mirls.passes.verify.ir.intrinsics;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Vocabulary;
import mirls.grammar.syntax.WordLists;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Span;
import mirls.passes.check.Findings;
import mirls.passes.scope.IrScope;
import mirls.passes.tables.Intrinsic;

/**
 * Applies the rules of {@code intrinsic-rules.txt} to a call that fits its intrinsic's signature.
 */
final class IntrinsicRules {
  private static final WordLists TABLE = new WordLists(IntrinsicRules.class, "intrinsic-rules.txt");
  private static final Map<String, List<Rule>> BY_INTRINSIC = new ConcurrentHashMap<>();
  private static final Code CODE = Code.IR_INTRINSIC;

  record Rule(String subject, String test, List<String> arguments) {
    static Rule read(String written) {
      List<String> parts = List.of(written.split("[=:]", -1));
      return new Rule(parts.get(0), parts.get(1), parts.subList(2, parts.size()));
    }

    String word() {
      return arguments.get(0);
    }

    long number(int index) {
      return Long.parseLong(arguments.get(index));
    }
  }

  private IntrinsicRules() {}

  static Set<String> words(String list) {
    return TABLE.get(list);
  }

  static void check(
      IrScope scope,
      Placed<Instruction> placed,
      Instruction.Call call,
      Intrinsic intrinsic,
      Findings findings) {
    String name = intrinsic.name().substring("llvm.".length());
    if (placed.node().opcode() == Opcode.INVOKE
        && words("invokable").stream().noneMatch(name::startsWith)) {
      report(
          scope,
          placed.span(call.callee()),
          intrinsic.name() + " can be called, but not invoked",
          findings);
    }
    if (scope.yardstick().release() < Vocabulary.RELEASE
        && words("once-unchecked").contains(name)) {
      return;
    }
    for (Rule rule : BY_INTRINSIC.computeIfAbsent(name, IntrinsicRules::rulesOf)) {
      IntrinsicTests tests = new IntrinsicTests(scope, placed, call, rule);
      String expected = tests.unmet();
      if (!expected.isEmpty()) {
        report(
            scope, placed.span(tests.subject()), intrinsic.name() + " needs " + expected, findings);
        return;
      }
    }
  }

  /** The signatures are those of the tables, but these rules are not. */
  private static void report(IrScope scope, Span span, String message, Findings findings) {
    findings.add(scope.yardstick().weighAsRule(Diagnostic.error(span, CODE, message)));
  }

  /** Those of the name itself, or else of its longest start. */
  private static List<Rule> rulesOf(String name) {
    Set<String> rules = TABLE.get(name);
    for (int end = name.length(); rules.isEmpty() && end > 0; end--) {
      rules = TABLE.get(name.substring(0, end) + "*");
    }
    return rules.stream().map(Rule::read).toList();
  }
}
