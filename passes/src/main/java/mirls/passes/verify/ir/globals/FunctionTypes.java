package mirls.passes.verify.ir.globals;

import mirls.grammar.ir.Signature;
import mirls.grammar.ir.Type;
import mirls.grammar.ir.TypeUse;
import mirls.grammar.text.Code;
import mirls.passes.check.Findings;
import mirls.passes.roles.ir.DeclaredFunction;
import mirls.passes.scope.IrScope;
import mirls.passes.types.Types;

/** Marks a type that a function can neither take nor return. */
public final class FunctionTypes {
  private FunctionTypes() {}

  public static void check(IrScope scope, DeclaredFunction header, Findings findings) {
    TypeUse result = header.signature().result();
    if (isRefused(result.type(), header) || result.type() == Type.Simple.METADATA) {
      findings.error(
          header.span(result), Code.IR_TYPE, "this function cannot return " + result.type());
    }
    for (Signature.Parameter parameter : header.signature().parameters()) {
      if (isRefused(parameter.type(), header)) {
        findings.error(
            header.span(parameter),
            Code.IR_TYPE,
            "this function cannot take a parameter of the type " + parameter.type());
      }
    }
  }

  public static boolean isOnlyForIntrinsics(Type type) {
    return Types.isTokenLike(type) || type == Type.Simple.METADATA || type == Type.Simple.X86_AMX;
  }

  private static boolean isRefused(Type type, DeclaredFunction header) {
    return type == Type.Simple.LABEL
        || type instanceof Type.Function
        || (isOnlyForIntrinsics(type) && !header.isIntrinsic());
  }
}
