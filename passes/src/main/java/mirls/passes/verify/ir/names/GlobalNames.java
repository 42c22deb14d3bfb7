package mirls.passes.verify.ir.names;

import java.util.HashMap;
import java.util.Map;
import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Metadata;
import mirls.grammar.ir.Names;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Statement;
import mirls.grammar.ir.Type;
import mirls.grammar.ir.TypeUse;
import mirls.grammar.ir.Value;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Span;
import mirls.grammar.text.Word;
import mirls.passes.check.Findings;
import mirls.passes.check.Fix;
import mirls.passes.scope.IrScope;
import mirls.passes.types.Types;
import mirls.passes.verify.Unknown;

/**
 * Marks the first use of each global, type, comdat or metadata node that the module lacks.
 *
 * <pre>
 * before: call void @g(i32 1)
 * after:  call void @g(i32 1) ... declare void @g(i32)
 * </pre>
 */
public final class GlobalNames {

  private final IrScope scope;
  private final Findings findings;

  private record FirstCalls(Map<String, Placed<Instruction>> byCallee) {}

  private GlobalNames(IrScope scope, Findings findings) {
    this.scope = scope;
    this.findings = findings;
  }

  public static void inMetadata(IrScope scope, Placed<Metadata> placed, Findings findings) {
    GlobalNames names = new GlobalNames(scope, findings);
    if (placed.node() instanceof Metadata.Reference it && names.isNewlyMissing(it.name())) {
      names.report(placed.span(), it.name());
    }
  }

  public static void inType(IrScope scope, Placed<TypeUse> placed, Findings findings) {
    new GlobalNames(scope, findings).type(placed.node().type(), placed.span());
  }

  public static void inOperand(IrScope scope, Placed<Operand> placed, Findings findings) {
    new GlobalNames(scope, findings).operand(placed);
  }

  public static void inAttribute(IrScope scope, Placed<Attribute> placed, Findings findings) {
    new GlobalNames(scope, findings).attribute(placed);
  }

  /** A call says how to declare a function, and declares an intrinsic by itself. */
  private void global(Span mention, String name) {
    Placed<Instruction> placed =
        scope.derived(FirstCalls.class, this::firstCalls).byCallee.get(name);
    Instruction.Call call = placed == null ? null : placed.node().call();
    if (placed == null || call == null) {
      report(mention, name);
    } else if (!name.startsWith("@llvm.")) {
      report(placed.span(call.callee().value()), name, DeclareCallee.fix(scope, placed, name));
    }
  }

  private FirstCalls firstCalls() {
    Map<String, Placed<Instruction>> byCallee = new HashMap<>();
    for (Placed<Instruction> placed : scope.instructions()) {
      Instruction.Call call = placed.node().call();
      if (call != null) {
        byCallee.putIfAbsent(call.calleeName(), placed);
      }
    }
    return new FirstCalls(byCallee);
  }

  private void operand(Placed<Operand> placed) {
    Value value = placed.node().value();
    if (placed.node().start() < value.start()) {
      type(placed.node().type(), new Span(placed.span().start(), placed.span(value).start()));
    }
    Value named = value instanceof Value.Wrapped wrapped ? wrapped.global() : value;
    if (named instanceof Value.Global global && isNewlyMissing(global.name())) {
      global(placed.span(global), global.name());
    } else if (named instanceof Value.BlockAddress address) {
      blockAddress(placed.with(address));
    }
  }

  private void blockAddress(Placed<Value.BlockAddress> placed) {
    Word function = placed.node().function();
    Word block = placed.node().block();
    if (isNewlyMissing(function.text())) {
      report(placed.span(function), function.text());
    } else if (!Names.isNumbered(block.text())
        && scope
            .definitionOf(function.text())
            .filter(
                it ->
                    it.body().all(0, Statement.Label.class).stream()
                        .noneMatch(label -> label.node().name().equals(block.text())))
            .isPresent()) {
      findings.error(
          placed.span(block), Code.IR_UNDEFINED, function.text() + " has no block " + block.text());
    }
  }

  private void attribute(Placed<Attribute> placed) {
    Attribute attribute = placed.node();
    Word owner = scope.entity().node().name();
    if (attribute.type() != null) {
      type(attribute.type(), placed.span());
    } else if (attribute.name().equals("comdat") && owner != null) {
      String name =
          attribute.arguments().isEmpty() ? "$" + owner.text().substring(1) : attribute.argument();
      if (isNewlyMissing(name)) {
        findings.error(placed.span(), Code.IR_UNDEFINED, "this module defines no comdat " + name);
      }
    }
  }

  private void type(Type type, Span written) {
    if (type instanceof Type.Named named && isNewlyMissing(named.name())) {
      int within = scope.source().slice(written).indexOf(named.name());
      int start = written.start() + within;
      report(within < 0 ? written : new Span(start, start + named.name().length()), named.name());
    }
    Types.parts(type).forEach(part -> type(part, written));
  }

  private boolean isNewlyMissing(String name) {
    return scope.symbols().find(name) == null
        && !(name.startsWith("@") && Names.isNumbered(name) && scope.symbols().hasNamelessGlobal())
        && scope.blamed().add(name);
  }

  private void report(Span span, String name, Fix... fixes) {
    char sigil = name.charAt(0);
    String kind = sigil == '!' ? "metadata node " : sigil == '%' ? "type " : "global or function ";
    Unknown.reportAmongMany(
        scope,
        findings,
        Diagnostic.error(span, Code.IR_UNDEFINED, "this module defines no " + kind + name),
        name,
        () -> scope.allNames().stream().filter(it -> it.charAt(0) == sigil).toList(),
        fixes);
  }
}
