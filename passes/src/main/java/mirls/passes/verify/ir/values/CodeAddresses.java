package mirls.passes.verify.ir.values;

import static mirls.passes.verify.ir.values.Unmet.unless;

import mirls.grammar.ir.Entity;
import mirls.grammar.ir.FunctionDefinition;
import mirls.grammar.ir.Names;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Signature;
import mirls.grammar.ir.Statement;
import mirls.grammar.ir.Type;
import mirls.grammar.ir.Value;
import mirls.grammar.text.Code;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Word;
import mirls.passes.check.Findings;
import mirls.passes.scope.IrScope;
import mirls.passes.types.Types;
import mirls.passes.verify.ir.globals.Aliases;

/** Marks a {@code blockaddress} or a {@code dso_local_equivalent} of something that has none. */
public final class CodeAddresses {
  private CodeAddresses() {}

  public static void check(IrScope scope, Placed<Operand> placed, Findings findings) {
    Value value = placed.node().value();
    if (value instanceof Value.BlockAddress address) {
      checkFunction(scope, placed.with(address), findings);
    } else if (value instanceof Value.Wrapped it
        && it.wrapper().equals("dso_local_equivalent")
        && scope.symbols().find(it.global().name()) instanceof Entity.Global global
        && !(Aliases.isIndirect(global)
            && Types.of(scope).normal(global.type().type()) instanceof Type.Function)) {
      findings.error(
          placed.span(it.global()),
          Code.IR_CONSTANT,
          "expected a function, found the variable " + it.global().name());
    }
  }

  private static void checkFunction(
      IrScope scope, Placed<Value.BlockAddress> placed, Findings findings) {
    Word function = placed.node().function();
    Entity entity = scope.symbols().find(function.text());
    Placed<Entity> place = scope.placeOf(function.text()).orElse(null);
    if (place != null && place.node() instanceof FunctionDefinition definition) {
      String fault =
          inBlock(
              placed.node().block().text(),
              definition,
              place.span().end() <= placed.span().start() && !scope.environment().isDumped());
      if (!fault.isEmpty()) {
        findings.error(placed.span(placed.node().block()), Code.IR_CONSTANT, fault);
      }
    } else if (entity instanceof Entity.Declaration || entity instanceof Entity.Global) {
      findings.error(
          placed.span(function),
          Code.IR_CONSTANT,
          "expected a function that this module defines, found " + function.text());
    }
  }

  private static String inBlock(String block, FunctionDefinition function, boolean isAbove) {
    if (isAbove && Names.isNumbered(block)) {
      return "a block's number means nothing below its function; give the block a name";
    }
    return unless(!block.equals(entryOf(function)), "the entry block has no address");
  }

  /** Empty if that cannot be told. */
  private static String entryOf(FunctionDefinition function) {
    Signature signature = function.signature();
    if (signature == null || function.body().size() == 0) {
      return "";
    } else if (function.body().piece(0).nodes().get(0) instanceof Statement.Label label) {
      return label.name();
    }
    return signature.parameters().stream()
            .map(Signature.Parameter::name)
            .allMatch(name -> name != null && !Names.isNumbered(name.text()))
        ? "%0"
        : "";
  }
}
