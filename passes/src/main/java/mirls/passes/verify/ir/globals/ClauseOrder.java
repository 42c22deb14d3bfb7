package mirls.passes.verify.ir.globals;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Operation;
import mirls.grammar.ir.Signature;
import mirls.grammar.ir.Value;
import mirls.grammar.ir.Vocabulary;
import mirls.grammar.syntax.WordLists;
import mirls.grammar.text.Code;
import mirls.grammar.text.Node;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Wording;
import mirls.passes.check.Findings;
import mirls.passes.roles.ir.DeclaredFunction;
import mirls.passes.scope.IrScope;

/**
 * Marks a clause of a header or an instruction that is out of order, or that has a rival before it.
 */
public final class ClauseOrder {
  private static final WordLists TABLE = new WordLists(ClauseOrder.class, "clause-order.txt");
  private static final Map<String, List<Slot>> PLACES = places();

  private record Slot(Set<String> words, boolean repeats, boolean eachOnce) {}

  private ClauseOrder() {}

  private static Map<String, List<Slot>> places() {
    Map<String, List<Slot>> places = new HashMap<>();
    for (String name : TABLE.names()) {
      if (name.startsWith("in-")) {
        places.put(name.substring(3), TABLE.get(name).stream().map(ClauseOrder::slot).toList());
      }
    }
    return places;
  }

  private static Slot slot(String written) {
    String name = written.replace("*", "").replace("+", "");
    Set<String> words = TABLE.get(name).isEmpty() ? Vocabulary.of(name) : TABLE.get(name);
    // The vocabulary's "comdat" lists the kinds of comdat, not clauses.
    return new Slot(
        words.isEmpty() || name.equals("comdat") ? Set.of(name) : words,
        !name.equals(written),
        written.endsWith("+"));
  }

  public static void inHeader(IrScope scope, DeclaredFunction header, Findings findings) {
    check(header.entity(), "function-prefix", header.signature().prefixes(), findings);
    check(header.entity(), "function-suffix", suffixes(header.signature()), findings);
  }

  public static void inGlobal(IrScope scope, Placed<Entity.Global> placed, Findings findings) {
    check(placed, "global-prefix", placed.node().prefixes(), findings);
  }

  public static void inExpression(IrScope scope, Placed<Operation> placed, Findings findings) {
    if (placed.node() instanceof Value.Expression expression) {
      check(placed, expression.opcode().keyword(), expression.modifiers(), findings);
    }
  }

  public static void inInstruction(IrScope scope, Placed<Instruction> placed, Findings findings) {
    check(placed, placed.node().opcode().keyword(), placed.node().modifiers(), findings);
    Instruction.Call call = placed.node().call();
    if (call != null && call.callee().value() instanceof Value.InlineAsm asm) {
      check(
          placed, "asm", asm.flags().stream().map(it -> clause(it, it.text())).toList(), findings);
    }
  }

  private static Attribute clause(Node place, String name) {
    return new Attribute(place.start(), place.end(), name, null, List.of());
  }

  private static List<Attribute> suffixes(Signature signature) {
    if (signature.data().isEmpty()) {
      return signature.suffixes();
    }
    List<Attribute> all = new ArrayList<>(signature.suffixes());
    signature.data().forEach((key, value) -> all.add(clause(value, key)));
    all.sort(Comparator.comparingInt(Attribute::start));
    return all;
  }

  private static void check(
      Placed<?> owner, String place, List<Attribute> clauses, Findings findings) {
    List<Slot> slots = clauses.size() < 2 ? null : PLACES.get(place);
    if (slots == null) {
      return;
    }
    int reached = -1;
    String previous = "";
    for (Attribute clause : clauses) {
      int earliest = reached < 0 || !slots.get(reached).repeats ? reached + 1 : reached;
      int slot = find(slots, earliest, clause);
      boolean repeated =
          slot >= 0
              && slots.get(slot).eachOnce
              && !Attribute.find(clauses, clause.name()).equals(Optional.of(clause));
      if (slot >= 0 && !repeated) {
        reached = slot;
        previous = clause.name();
      } else if (find(slots, 0, clause) >= 0) {
        String fault =
            repeated || clause.name().equals(previous)
                ? "is given already"
                : find(slots, reached, clause) == reached
                    ? "contradicts " + Wording.quote(previous)
                    : "cannot come after " + Wording.quote(previous);
        findings.error(
            owner.span(clause), Code.IR_CLAUSE, Wording.quote(clause.name()) + " " + fault);
        return;
      }
    }
  }

  /** Groups and strings stand wherever attributes do, which is where {@code align} may repeat. */
  private static int find(List<Slot> slots, int from, Attribute clause) {
    for (int index = from; index < slots.size(); index++) {
      Slot slot = slots.get(index);
      boolean isOpen = clause.isGroup() || clause.isString();
      if (isOpen
          ? slot.repeats && slot.words.contains("align")
          : slot.words.contains(clause.name())) {
        return index;
      }
    }
    return -1;
  }
}
