package mirls.passes.verify.ir;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Metadata;
import mirls.grammar.ir.Names;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Statement;
import mirls.grammar.ir.Type;
import mirls.grammar.ir.Value;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Span;
import mirls.grammar.text.Word;
import mirls.passes.check.Findings;
import mirls.passes.check.Fix;
import mirls.passes.flow.Contents;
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
final class GlobalNames {
  private static final int MOST_SUGGESTIONS = 8;

  private final IrScope scope;
  private final Findings findings;
  private final Set<String> reported = new HashSet<>();

  private GlobalNames(IrScope scope, Findings findings) {
    this.scope = scope;
    this.findings = findings;
  }

  static void check(IrScope scope, Findings findings) {
    new GlobalNames(scope, findings).check(Contents.of(scope));
  }

  private void check(Contents contents) {
    for (Placed<Metadata> node : contents.metadata()) {
      if (node.node() instanceof Metadata.Reference reference && isNewlyMissing(reference.name())) {
        report(node.span(), reference.name());
      }
    }
    contents.types().forEach(use -> type(use.node().type(), use.span()));
    scope.instructions().forEach(this::callee);
    contents.operands().forEach(this::operand);
    contents.attributes().forEach(this::attribute);
  }

  /** A call declares an intrinsic by itself. */
  private void callee(Placed<Instruction> placed) {
    Instruction.Call call = placed.node().call();
    String name = call == null ? "" : call.calleeName();
    if (call == null || name.isEmpty() || !isNewlyMissing(name) || name.startsWith("@llvm.")) {
      return;
    }
    report(placed.span(call.callee().value()), name, DeclareCallee.fix(scope, placed, name));
  }

  private void operand(Placed<Operand> placed) {
    Value value = placed.node().value();
    if (placed.node().start() < value.start()) {
      type(placed.node().type(), new Span(placed.span().start(), placed.span(value).start()));
    }
    Value named = value instanceof Value.Wrapped wrapped ? wrapped.global() : value;
    if (named instanceof Value.Global global && isNewlyMissing(global.name())) {
      report(placed.span(global), global.name());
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

  /** A global named by the empty string has a number, which mirls does not work out. */
  private boolean isNewlyMissing(String name) {
    return scope.symbols().find(name) == null
        && !(name.startsWith("@")
            && Names.isNumbered(name)
            && scope.symbols().find("@\"\"") != null)
        && reported.add(name);
  }

  private void report(Span span, String name, Fix... fixes) {
    char sigil = name.charAt(0);
    String kind = sigil == '!' ? "metadata node " : sigil == '%' ? "type " : "global or function ";
    boolean suggests = !Names.isNumbered(name) && reported.size() <= MOST_SUGGESTIONS;
    List<String> known =
        suggests
            ? scope.allNames().stream().filter(it -> it.charAt(0) == sigil).toList()
            : List.of();
    Unknown.report(
        findings,
        Diagnostic.error(span, Code.IR_UNDEFINED, "this module defines no " + kind + name),
        name,
        known,
        fixes);
  }
}
