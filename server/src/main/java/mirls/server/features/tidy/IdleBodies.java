package mirls.server.features.tidy;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import mirls.grammar.file.Language;
import mirls.grammar.ir.FunctionDefinition;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Names;
import mirls.grammar.ir.Signature;
import mirls.grammar.ir.Statement;
import mirls.grammar.text.Edit;
import mirls.grammar.text.Placed;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import mirls.grammar.text.Token;

/**
 * Empties the body of a function in IR that no machine pass looks into.
 *
 * <pre>
 * before: define i32 @f(i32 %a) #0 { %b = add i32 %a, 1  ret i32 %b }
 * after:  define i32 @f(i32 %a) #0 { unreachable }
 * </pre>
 */
record IdleBodies(TestModule module) {
  /** The code generator goes looking for these. */
  private static final Set<String> TELLING =
      Set.of("@llvm.localescape", "@llvm.gcroot", "@llvm.stackprotector", "asm", "callbr");

  /** Whether it is a return and no more. */
  static boolean isEmpty(FunctionDefinition function) {
    List<Placed<Instruction>> instructions = function.body().all(0, Instruction.class);
    return instructions.size() == 1 && instructions.get(0).node().attachments().isEmpty();
  }

  /** Metadata steers passes, and who uses a function or a variable decides how it is treated. */
  boolean isIdle(Placed<FunctionDefinition> function, MachineNeeds needs) {
    Signature signature = function.node().signature();
    if (signature == null || needs.needsBody() || !signature.data().isEmpty()) {
      return false;
    }
    Span rest = new Span(function.span(signature.name()).end(), function.span().end());
    return Language.IR.tokens(module.source().content(), rest).stream().noneMatch(this::isTelling)
        && (!needs.namesEntry() || startsWithEntry(function.node()));
  }

  private boolean isTelling(Token token) {
    String text = token.text();
    return TELLING.contains(text)
        || text.startsWith("!")
        || (text.startsWith("@")
            && module
                .parsed()
                .ir()
                .definition(Names.canonical(text))
                .filter(it -> it.node() instanceof FunctionDefinition)
                .isPresent());
  }

  private static boolean startsWithEntry(FunctionDefinition function) {
    return function.body().all(0, Statement.class).stream()
        .limit(1)
        .anyMatch(
            it ->
                it.node() instanceof Statement.Label label
                    && label.name().equals("%" + MachineNeeds.ENTRY));
  }

  /** No edit if the body shares a line with its braces. */
  List<Edit> empty(Placed<FunctionDefinition> function) {
    SourceText source = module.source();
    List<Placed<Statement>> statements =
        function.node().body().all(function.origin(), Statement.class);
    IrLines lines = new IrLines(source);
    if (statements.isEmpty()) {
      return List.of();
    }
    Span first = statements.get(0).span();
    Span last = statements.get(statements.size() - 1).span();
    if (!lines.standsAlone(first.union(last))) {
      return List.of();
    }
    List<String> added = new ArrayList<>();
    if (startsWithEntry(function.node())) {
      added.add(source.indentationAt(first.start()) + MachineNeeds.ENTRY + ":");
    }
    added.add(source.indentationAt(last.start()) + "unreachable");
    return List.of(
        lines.replace(
            source.lineOf(first.start()),
            source.lineOf(last.end()),
            added,
            "the machine function needs nothing of this body"));
  }
}
