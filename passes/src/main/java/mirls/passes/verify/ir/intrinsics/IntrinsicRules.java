package mirls.passes.verify.ir.intrinsics;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Vocabulary;
import mirls.grammar.syntax.WordLists;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Span;
import mirls.passes.check.Findings;
import mirls.passes.roles.ir.IrCall;
import mirls.passes.scope.IrScope;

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

  /** The intrinsic's name is the one that the call has, without its types. */
  static void check(IrScope scope, IrCall site, String intrinsic, Findings findings) {
    String name = intrinsic.substring("llvm.".length());
    if (site.opcode() == Opcode.INVOKE && words("invokable").stream().noneMatch(name::startsWith)) {
      report(
          scope,
          site.span(site.call().callee()),
          intrinsic + " can be called, but not invoked",
          findings);
    }
    if (scope.yardstick().release() < Vocabulary.RELEASE
        && words("once-unchecked").contains(name)) {
      return;
    }
    RuledCall ruled = new RuledCall(scope, site);
    for (Rule rule : BY_INTRINSIC.computeIfAbsent(name, IntrinsicRules::rulesOf)) {
      String expected = unmet(ruled, rule);
      if (!expected.isEmpty()) {
        report(
            scope,
            site.span(ruled.subject(rule.subject())),
            intrinsic + " needs " + expected,
            findings);
        return;
      }
    }
  }

  private static String unmet(RuledCall ruled, Rule rule) {
    return rule.subject().equals("c")
        ? new CallTests(ruled, rule).unmet()
        : new TypeTests(ruled, rule)
            .unmet()
            .or(() -> new ValueTests(ruled, rule).unmet())
            .orElseGet(() -> new NumberTests(ruled, rule).unmet());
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
