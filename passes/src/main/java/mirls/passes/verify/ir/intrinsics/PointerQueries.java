package mirls.passes.verify.ir.intrinsics;

import mirls.grammar.ir.Type;
import mirls.grammar.text.Code;
import mirls.passes.check.Findings;
import mirls.passes.roles.ir.DeclaredFunction;
import mirls.passes.scope.IrScope;
import mirls.passes.types.Types;

/**
 * Marks a declaration of {@code gc.get.pointer.base} or {@code .offset} that has the wrong type.
 */
public final class PointerQueries {
  private static final String PREFIX = "@llvm.experimental.gc.get.pointer.";

  private PointerQueries() {}

  public static void check(IrScope scope, DeclaredFunction header, Findings findings) {
    boolean isBase = header.name().startsWith(PREFIX + "base");
    if ((isBase || header.name().startsWith(PREFIX + "offset"))
        && Types.of(scope).normal(header.signature().type()) instanceof Type.Function type) {
      Type pointer = type.parameters().size() == 1 ? type.parameters().get(0) : Type.Simple.VOID;
      if (!(pointer instanceof Type.Pointer)
          || !(isBase ? type.result().equals(pointer) : type.result() instanceof Type.Int)) {
        findings.error(
            header.span(header.signature().name()),
            Code.IR_INTRINSIC,
            "expected a function from one pointer to "
                + (isBase ? "a pointer of the same type" : "an integer")
                + ", found "
                + type);
      }
    }
  }
}
