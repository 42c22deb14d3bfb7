package mirls.passes.verify.ir.values;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Operation;
import mirls.grammar.ir.Type;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Span;
import mirls.grammar.text.Wording;
import mirls.passes.check.Findings;
import mirls.passes.check.Fix;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Use;
import mirls.passes.roles.ir.Cast;
import mirls.passes.scope.IrScope;
import mirls.passes.types.TypeClass;
import mirls.passes.types.Types;

/**
 * Marks a cast between types that it does not convert, and names the cast that does.
 *
 * <pre>
 * before: zext i64 %x to i32
 * after:  trunc i64 %x to i32
 * </pre>
 */
public final class Casts {
  private static final List<Opcode> ALL =
      Stream.of(Opcode.values()).filter(it -> it.family() == Opcode.Family.CAST).toList();

  private static final int TILE_BITS = 8192;

  private Casts() {}

  public static void check(IrScope scope, Placed<Operation> placed, Findings findings) {
    Operation cast = placed.node();
    if (cast.opcode().family() != Opcode.Family.CAST) {
      return;
    }
    Types types = Types.of(scope);
    Type from = types.normal(Cast.of(cast).source().type());
    Type to = types.normal(Objects.requireNonNull(cast.type()).type());
    if (types.isKnown(from) && types.isKnown(to) && !converts(cast.opcode(), from, to, types)) {
      report(
          placed,
          from,
          to,
          ALL.stream().filter(it -> converts(it, from, to, types)).toList(),
          isUsedAs(scope, placed, to),
          findings);
    }
  }

  /** Unless a use agrees with the result's type, that may be the slip instead of the opcode. */
  private static boolean isUsedAs(IrScope scope, Placed<Operation> cast, Type type) {
    IrFlow flow = IrFlow.of(scope);
    List<Use> uses =
        flow.siteAt(cast.span().start() + 1).map(site -> flow.uses(site.name())).orElse(List.of());
    return !uses.isEmpty()
        && uses.stream().allMatch(use -> Types.of(scope).same(use.operand().type(), type));
  }

  private static void report(
      Placed<Operation> placed,
      Type from,
      Type to,
      List<Opcode> fitting,
      boolean typeIsMeant,
      Findings findings) {
    Operation cast = placed.node();
    String keyword = cast.opcode().keyword();
    int start =
        cast instanceof Instruction it
            ? placed.span(it.opcodeWord()).start()
            : placed.span().start();
    Span opcode = new Span(start, start + keyword.length());
    String advice =
        fitting.isEmpty()
            ? ""
            : "; " + Wording.oneOf(fitting.stream().map(Opcode::keyword).toList()) + " does";
    boolean fixable = cast instanceof Instruction && cast.modifiers().isEmpty();
    List<Fix> fixes =
        fitting.stream()
            .filter(unused -> fixable)
            .map(it -> Fix.replace("Change to " + it.keyword(), opcode, it.keyword()))
            .toList();
    findings.add(
        Diagnostic.error(
            opcode,
            Code.IR_CAST,
            keyword
                + " does not convert "
                + Wording.shorten(from.toString())
                + " to "
                + Wording.shorten(to.toString())
                + advice),
        typeIsMeant ? Fix.preferringSole(fixes) : fixes);
  }

  private static boolean converts(Opcode cast, Type from, Type to, Types types) {
    if (cast == Opcode.BITCAST) {
      return reinterprets(from, to, types);
    }
    Type source = from.scalar();
    Type target = to.scalar();
    boolean integers = source instanceof Type.Int && target instanceof Type.Int;
    boolean floats = Types.isFloat(source) && Types.isFloat(target);
    long growth = integers || floats ? types.sizes().bits(target) - types.sizes().bits(source) : 0;
    return Types.haveSameLanes(from, to)
        && switch (cast) {
          case TRUNC ->
              (integers && growth < 0)
                  || (source instanceof Type.Bits wide
                      && target instanceof Type.Bits narrow
                      && narrow.bits() < wide.bits());
          case ZEXT, SEXT -> integers && growth > 0;
          case FPTRUNC -> floats && growth < 0;
          case FPEXT -> floats && growth > 0;
          case UITOFP, SITOFP -> source instanceof Type.Int && Types.isFloat(target);
          case FPTOUI, FPTOSI -> Types.isFloat(source) && target instanceof Type.Int;
          case PTRTOINT, PTRTOADDR -> source instanceof Type.Pointer && target instanceof Type.Int;
          case INTTOPTR -> source instanceof Type.Int && target instanceof Type.Pointer;
          default ->
              source instanceof Type.Pointer
                  && target instanceof Type.Pointer
                  && !source.equals(target);
        };
  }

  private static boolean reinterprets(Type from, Type to, Types types) {
    boolean bytes = from.scalar() instanceof Type.Bits || to.scalar() instanceof Type.Bits;
    if (from.scalar() instanceof Type.Pointer || to.scalar() instanceof Type.Pointer) {
      return bytes || (from.scalar().equals(to.scalar()) && lanes(from) == lanes(to));
    }
    if (from == Type.Simple.X86_AMX || to == Type.Simple.X86_AMX) {
      return Stream.of(from, to)
          .allMatch(it -> it == Type.Simple.X86_AMX || types.sizes().bits(it) == TILE_BITS);
    }
    return (!TypeClass.AGGREGATE.holds(from, types)
        && !TypeClass.AGGREGATE.holds(to, types)
        && types.sizes().bits(from) == types.sizes().bits(to)
        && (lanes(from) < 0) == (lanes(to) < 0));
  }

  /** Negative for a scalable vector, and 1 for a scalar. */
  private static long lanes(Type type) {
    return type instanceof Type.Vector it ? it.scalable() ? -it.length() : it.length() : 1;
  }
}
