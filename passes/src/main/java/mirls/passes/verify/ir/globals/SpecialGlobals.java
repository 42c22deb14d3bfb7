package mirls.passes.verify.ir.globals;

import java.util.List;
import java.util.Set;
import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.Names;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Type;
import mirls.grammar.ir.Value;
import mirls.grammar.text.Code;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Span;
import mirls.passes.check.Findings;
import mirls.passes.scope.IrScope;
import mirls.passes.types.Constants;
import mirls.passes.types.Types;

/** Marks a global such as {@code llvm.used} that has the wrong form. */
public final class SpecialGlobals {
  private static final Set<String> POINTER_LISTS = Set.of("@llvm.used", "@llvm.compiler.used");
  private static final Set<String> INITIALIZER_LISTS =
      Set.of("@llvm.global_ctors", "@llvm.global_dtors");

  private SpecialGlobals() {}

  static boolean isSpecial(String name) {
    return POINTER_LISTS.contains(name) || INITIALIZER_LISTS.contains(name);
  }

  public static void check(IrScope scope, Placed<Entity.Global> placed, Findings findings) {
    Entity.Global global = placed.node();
    String name = global.name().text();
    Operand value = global.value();
    Types types = Types.of(scope);
    if (!isSpecial(name) || Aliases.isIndirect(global)) {
      return;
    }
    Span type = scope.entity().span(global.type());
    if (value != null && Attribute.find(global.prefixes(), "appending").isEmpty()) {
      findings.error(
          scope.entity().span(global.name()),
          Code.IR_LINKAGE,
          "expected " + name + " to be 'appending'");
    } else if (!(types.normal(global.type().type()) instanceof Type.Array array)
        || !types.isKnown(array.element())) {
      return;
    } else if (INITIALIZER_LISTS.contains(name)) {
      List<Type> fields = Types.parts(types.normal(types.body(array.element())));
      if (fields.size() != 3
          || !fields.get(0).equals(Type.Int.I32)
          || !(fields.get(1) instanceof Type.Pointer function
              && fields.get(2) instanceof Type.Pointer)
          || (types.hasSettledLayout() && !types.mayBeProgramSpace(function.addressSpace()))) {
        findings.error(
            type, Code.IR_TYPE, "expected " + name + " to be an array of { i32, ptr, ptr }");
      }
    } else if (!(array.element() instanceof Type.Pointer)) {
      findings.error(type, Code.IR_TYPE, "expected " + name + " to be an array of pointers");
    } else if (value != null) {
      List<Operand> members =
          value.value() instanceof Value.Aggregate it && !it.elements().isEmpty()
              ? it.elements()
              : List.of(value);
      members.stream()
          .filter(it -> !mayBeNamedGlobal(Constants.withoutCasts(it.value())))
          .findFirst()
          .ifPresent(
              it ->
                  findings.error(
                      scope.entity().span(it),
                      Code.IR_CONSTANT,
                      "expected one or more named globals in " + name));
    }
  }

  /** A cast from an integer may undo one to it. */
  private static boolean mayBeNamedGlobal(Value value) {
    return value instanceof Value.Global global
        ? !Names.isNumbered(global.name())
        : value instanceof Value.Expression it && Aliases.isRoundTrip(it);
  }
}
