package mirls.passes.statepoint;

import java.math.BigInteger;
import java.util.List;
import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Type;
import mirls.grammar.ir.Value;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Node;
import mirls.grammar.text.Severity;
import mirls.grammar.text.Span;
import mirls.grammar.text.Wording;
import mirls.passes.check.Findings;
import mirls.passes.check.Fix;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Site;
import mirls.passes.flow.Use;
import mirls.passes.roles.call.GcStatepoint;
import mirls.passes.roles.call.GcStatepoint.Field;
import mirls.passes.scope.IrScope;
import mirls.passes.types.Constants;
import mirls.passes.types.Types;
import org.jspecify.annotations.Nullable;

/**
 * Marks the first argument of a {@code gc.statepoint} that breaks a rule.
 *
 * <pre>
 * before: (i64 0, i32 0, ptr elementtype(void (i32)) @f, i32 2, i32 0, i32 %x, i32 0, i32 0)
 * after:  (i64 0, i32 0, ptr elementtype(void (i32)) @f, i32 1, i32 0, i32 %x, i32 0, i32 0)
 * </pre>
 */
final class StatepointCalls {
  /** Before that release, the callee's typed pointer told its function type. */
private static final int FIRST_WITH_ELEMENT_TYPE = 15;

private final IrScope scope;
  private final GcStatepoint statepoint;
  private final Findings findings;

  private StatepointCalls(IrScope scope, GcStatepoint statepoint, Findings findings) {
    this.scope = scope;
    this.statepoint = statepoint;
    this.findings = findings;
  }

  static void check(IrScope scope, Site site, Findings findings) {
    GcStatepoint.at(site).ifPresent(it -> new StatepointCalls(scope, it, findings).check());
  }

  private void check() {
    checkMemoryEffects();
    checkTokenUses();
    // A missing or variable field is a fault of any call, and has its diagnostic.
    if (statepoint.valueOf(Field.ARGUMENT_COUNT).isEmpty()) {
      return;
    }
    checkPatchBytesAndFlags();
    Type.Function callee = wrappedFunction();
    if (callee != null && countFits(callee)) {
      checkArguments(callee);
    }
  }

  private void checkMemoryEffects() {
    for (String name : List.of("memory", "readnone", "readonly", "argmemonly")) {
      Attribute limit =
          scope.symbols().attribute(statepoint.call().attributes(), name).orElse(null);
      if (limit != null && !writesBeyondArguments(limit)) {
        Node written =
            statepoint.call().attributes().contains(limit) ? limit : statepoint.call().callee();
        report(
            written,
            Code.STATEPOINT_MEMORY,
            "a statepoint may read and write all memory, so it cannot be limited by '"
                + name
                + "'");
        return;
      }
    }
  }

  /** {@code memory(read, argmem: write)} has the arguments read, argmem: and write. */
  private static boolean writesBeyondArguments(Attribute limit) {
    boolean writes = false;
    boolean beyondArguments = false;
    String location = "";
    for (String word : limit.arguments()) {
      if (!word.endsWith(":")) {
        writes |= word.endsWith("write");
        beyondArguments |= !word.equals("none") && !location.equals("argmem:");
      }
      location = word;
    }
    return writes && beyondArguments;
  }

  private void checkTokenUses() {
    for (Use use : IrFlow.of(scope).uses(statepoint.site().name())) {
      Instruction.Call call = use.site().instruction().call();
      if (call == null || !call.calleeName().startsWith("@llvm.experimental.gc.re")) {
        findings.add(
            Diagnostic.error(
                use.span(),
                Code.STATEPOINT_TOKEN,
                "only gc.result and gc.relocate may use the token of a statepoint"));
      }
    }
  }

  private void checkPatchBytesAndFlags() {
    BigInteger bytes = statepoint.valueOf(Field.PATCH_BYTES).orElse(BigInteger.ZERO);
    if (bytes.signum() < 0) {
      report(
          statepoint.operand(Field.PATCH_BYTES),
          Code.STATEPOINT_META_OPERAND,
          "expected 0 or more patch bytes, found " + bytes);
    }
    long flags = statepoint.valueOf(Field.FLAGS).orElse(BigInteger.ZERO).longValue();
    Span span = statepoint.site().span(statepoint.operand(Field.FLAGS).value());
    UnknownFlags.report(flags, span, Severity.ERROR, findings);
  }

  private Type.@Nullable Function wrappedFunction() {
    Operand callee = statepoint.operand(Field.CALLEE);
    Type wrapped = statepoint.wrappedType().map(Types.of(scope)::normal).orElse(null);
    if (wrapped == null && scope.yardstick().release() < FIRST_WITH_ELEMENT_TYPE) { return null; } else if (wrapped == null) { String name = callee.value() instanceof Value.Global global ? global.name() : "";
      List<Fix> fixes =
          scope.symbols().function(name).stream()
              .map(function -> "elementtype(" + function.type() + ")")
              .map(
                  it ->
                      Fix.replace(
                          "Add " + Wording.shorten(it),
                          Span.at(statepoint.site().span(callee.value()).start()),
                          it + " "))
              .toList();
      findings.add(
          error(
              callee,
              Code.STATEPOINT_TARGET,
              "expected 'elementtype(...)' with the callee's function type"),
          Fix.preferringSole(fixes));
    } else if (!(wrapped instanceof Type.Function function)) {
      report(
          callee,
          Code.STATEPOINT_TARGET,
          "expected a function type in 'elementtype', found " + wrapped);
    } else if (function.variadic() && function.result() != Type.Simple.VOID) {
      report(
          callee,
          Code.STATEPOINT_TARGET,
          "a statepoint can wrap a variadic function only if it returns void");
    } else {
      return function;
    }
    return null;
  }

  private boolean countFits(Type.Function callee) {
    long written = count();
    int parameters = callee.parameters().size();
    int present = statepoint.rest().size() - 2;
    boolean presentFits = callee.variadic() ? present >= parameters : present == parameters;
    boolean writtenFits = callee.variadic() ? written >= parameters : written == parameters;
    if (writtenFits && written <= statepoint.rest().size() && !(presentFits && written > present)) {
      return true;
    }
    Value count = statepoint.operand(Field.ARGUMENT_COUNT).value();
    String reason =
        writtenFits
            ? "only " + Math.max(0, present) + " follow before the two final zeros"
            : "the callee takes " + (callee.variadic() ? "at least " : "") + parameters;
    Fix fix =
        Fix.replace(
            "Correct the count to " + present,
            statepoint.site().span(count),
            Integer.toString(present));
    findings.add(
        error(
            count,
            Code.STATEPOINT_COUNT,
            "the call argument count is " + written + ", but " + reason),
        !presentFits || !isZero(present) || !isZero(present + 1)
            ? List.of()
            : List.of(callee.variadic() ? fix : fix.preferred()));
    return false;
  }

  private void checkArguments(Type.Function callee) {
    List<Operand> rest = statepoint.rest();
    for (int i = 0; i < callee.parameters().size(); i++) {
      Type expected = callee.parameters().get(i);
      if (!Types.of(scope).same(expected, rest.get(i).type())) {
        report(
            rest.get(i),
            Code.STATEPOINT_ARGUMENT,
            "expected "
                + expected
                + " as argument "
                + i
                + " of the wrapped call, found "
                + rest.get(i).type());
        return;
      }
    }
    List<Operand> after = rest.subList((int) count(), rest.size());
    for (int i = 0; i < Math.min(2, after.size()); i++) {
      if (!isZero((int) count() + i)) {
        String bundle = i == 0 ? "gc-transition" : "deopt";
        report(
            after.get(i),
            Code.STATEPOINT_COUNT,
            "expected the constant 0: " + bundle + " values go in a \"" + bundle + "\" bundle");
        return;
      }
    }
    if (after.size() > 2) {
      report(
          after.get(2),
          Code.STATEPOINT_SURPLUS,
          "expected ')' after the two final zeros: gc pointers go in a \"gc-live\" bundle");
    } else if (after.size() < 2) {
      Operand last = statepoint.call().arguments().get(statepoint.call().arguments().size() - 1);
      Fix fix =
          Fix.replace(
              "Add the final zeros",
              Span.at(statepoint.site().span(last).end()),
              ", i32 0".repeat(2 - after.size()));
      // A last argument of 0 may be one of the zeros, and the argument what is missing.
      findings.add(
          error(
              last,
              Code.STATEPOINT_TRUNCATED,
              "expected two final 'i32 0' after the call's arguments"),
          count() > 0 && isZero((int) count() - 1) ? fix : fix.preferred());
    }
  }

  /** The position counts from the first argument of the wrapped call. */
  private boolean isZero(int position) {
    return Constants.integer(statepoint.rest().get(position))
        .filter(it -> it.signum() == 0)
        .isPresent();
  }

  private long count() {
    return statepoint.valueOf(Field.ARGUMENT_COUNT).orElseThrow().longValue();
  }

  private void report(Node part, Code code, String message) {
    findings.add(error(part, code, message));
  }

  private Diagnostic error(Node part, Code code, String message) {
    return Diagnostic.error(statepoint.site().span(part), code, message);
  }
}
