package mirls.passes.verify.ir.values;

import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Vocabulary;
import mirls.grammar.syntax.WordLists;
import mirls.grammar.text.Code;
import mirls.grammar.text.Placed;
import mirls.passes.check.Findings;
import mirls.passes.scope.IrScope;

/** Marks an ordering that its kind of access cannot have. */
public final class Orderings {
  private static final WordLists REFUSED = new WordLists(Orderings.class, "orderings.txt");

  private Orderings() {}

  public static void check(IrScope scope, Placed<Instruction> placed, Findings findings) {
    String role = placed.node().opcode().keyword();
    for (Attribute modifier : placed.node().modifiers()) {
      if (Vocabulary.of("ordering").contains(modifier.name())
          && !modifier.name().equals("syncscope")) {
        if (REFUSED.get(role).contains(modifier.name())) {
          findings.error(
              placed.span(modifier),
              Code.IR_ATOMIC,
              (role.startsWith("a") ? "an " : "a ")
                  + role.replace('-', ' ')
                  + " cannot be '"
                  + modifier.name()
                  + "'");
        }
        role = placed.node().opcode().keyword() + "-failure";
      }
    }
  }
}
