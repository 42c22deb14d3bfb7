package mirls.passes.verify.ir.names;

import java.util.Collection;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Supplier;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Names;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Operation;
import mirls.grammar.ir.Type;
import mirls.grammar.ir.Value;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Node;
import mirls.grammar.text.Span;
import mirls.grammar.text.Word;
import mirls.grammar.text.Wording;
import mirls.passes.check.Findings;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Local;
import mirls.passes.flow.PartWalker;
import mirls.passes.flow.Site;
import mirls.passes.scope.IrScope;
import mirls.passes.types.Types;
import mirls.passes.verify.Unknown;

/** Marks the first use of each local name that is undefined, or that has another type. */
public final class LocalUses extends PartWalker {

  private final IrScope scope;
  private final IrFlow flow;
  private final Types types;
  private final Findings findings;
  private final Set<String> reported = new HashSet<>();

  private LocalUses(IrScope scope, Findings findings) {
    this.scope = scope;
    this.flow = IrFlow.of(scope);
    this.types = Types.of(scope);
    this.findings = findings;
  }

  public static void check(IrScope scope, IrFlow flow, Findings findings) {
    LocalUses uses = new LocalUses(scope, findings);
    uses.walkEntity(scope.entity());
    flow.statements().forEach(uses::walkStatement);
  }

  @Override
  protected void visit(Operand operand) {
    if (operand.value() instanceof Value.Local local) {
      use(local.name(), local, operand.type(), operand.start() == local.start());
    }
  }

  @Override
  protected void visit(Operation operation) {
    if (operation instanceof Instruction instruction) {
      for (Word block : instruction.blocks()) {
        use(block.text(), block, Type.Simple.LABEL, false);
      }
    }
  }

  private void use(String name, Node mention, Type usedAs, boolean typeIsImplied) {
    Local local = flow.local(name);
    if (local == null) {
      // A line that did not parse may have defined any number.
      if (scope.hasEveryMentionOf(name)
          && (flow.isWhole() || !Names.isNumbered(name))
          && reported.add(name)) {
        undefined(name, placed(mention).span(), usedAs);
      }
      return;
    }
    Type type = local.type();
    if (type == null
        || type == Type.Simple.VOID
        || types.same(type, usedAs)
        || !types.isKnown(type)
        || !types.isKnown(usedAs)) {
      return;
    }
    // Where the data layout comes from the target, so does the address space of a callee.
    boolean mayBeCallee =
        typeIsImplied
            && type instanceof Type.Pointer pointer
            && usedAs.equals(Type.Pointer.PTR)
            && types.mayBeProgramSpace(pointer.addressSpace());
    boolean renumbered = !flow.isWhole() && !local.isWritten();
    if (!mayBeCallee && !renumbered && reported.add(name) && isDefinedOnce(name)) {
      String actual =
          local.isBlock() ? " is a block" : " has the type " + Wording.shorten(type.toString());
      String expected =
          usedAs == Type.Simple.LABEL ? "a block" : Wording.shorten(usedAs.toString());
      findings.error(
          placed(mention).span(), Code.IR_TYPE, "expected " + expected + ", but " + name + actual);
    }
  }

  private boolean isDefinedOnce(String name) {
    return flow.locals().size() == flow.names().size()
        || flow.locals().stream().filter(it -> it.name().equals(name)).count() == 1;
  }

  /** Only a phi may read its own result. */
  private boolean fits(Local candidate, Span use, Type usedAs) {
    Site site = candidate.site();
    return (candidate.type() == null || types.same(candidate.type(), usedAs))
        && (site == null || site.opcode() == Opcode.PHI || !site.placed().span().touches(use));
  }

  private void undefined(String name, Span span, Type usedAs) {
    boolean block = usedAs == Type.Simple.LABEL;
    Supplier<Collection<String>> known =
        () ->
            flow.locals().stream()
                .filter(it -> it.isBlock() == block && !Names.isNumbered(it.name()))
                .filter(it -> block || fits(it, span, usedAs))
                .map(Local::name)
                .toList();
    String message = "this function defines no " + (block ? "block " : "value ") + name;
    Unknown.reportAmongMany(
        scope, findings, Diagnostic.error(span, Code.IR_UNDEFINED, message), name, known);
  }
}
