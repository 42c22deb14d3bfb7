package mirls.passes.verify.ir.values;

import java.util.List;
import mirls.grammar.ir.parse.TypedPointers;
import mirls.grammar.text.Edit;
import mirls.grammar.text.SourceText;
import mirls.passes.check.Fix;
import mirls.passes.scope.IrScope;

/**
 * Rewrites the typed pointers of an entity. LLVM reads them, but never prints them.
 *
 * <pre>
 * before: load i32, i32 addrspace(1)* %p
 * after:  load i32, ptr addrspace(1) %p
 * </pre>
 */
public final class OpaquePointers {
  private static final String TITLE = "Convert typed pointers to 'ptr'";

  private OpaquePointers() {}

  public static List<Fix> offer(IrScope scope, int offset) {
    SourceText source = scope.source();
    boolean lineHasStar = source.slice(source.line(source.lineOf(offset))).contains("*");
    List<Edit> edits =
        lineHasStar
            ? TypedPointers.toOpaque(source.content(), scope.entity().span(), TITLE)
            : List.of();
    return edits.isEmpty() ? List.of() : List.of(new Fix(TITLE, () -> edits));
  }
}
