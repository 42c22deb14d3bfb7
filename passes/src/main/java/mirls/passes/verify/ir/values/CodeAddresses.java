package mirls.passes.verify.ir.values;

import mirls.grammar.ir.Entity;
import mirls.grammar.ir.FunctionDefinition;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Value;
import mirls.grammar.text.Code;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Word;
import mirls.passes.check.Findings;
import mirls.passes.scope.IrScope;
import mirls.passes.verify.ir.globals.Aliases;

/** Marks a {@code blockaddress} or a {@code dso_local_equivalent} of something that has none. */
public final class CodeAddresses {
  private CodeAddresses() {}

  public static void check(IrScope scope, Placed<Operand> placed, Findings findings) {
    Value value = placed.node().value();
    if (value instanceof Value.BlockAddress address) {
      checkBlock(scope, placed.with(address), findings);
    } else if (value instanceof Value.Wrapped it
        && it.wrapper().equals("dso_local_equivalent")
        && scope.symbols().find(it.global().name()) instanceof Entity.Global global
        && !Aliases.isIndirect(global)) {
      findings.error(
          placed.span(it.global()),
          Code.IR_CONSTANT,
          "expected a function, found the variable " + it.global().name());
    }
  }

  private static void checkBlock(
      IrScope scope, Placed<Value.BlockAddress> placed, Findings findings) {
    Word function = placed.node().function();
    Entity entity = scope.symbols().find(function.text());
    FunctionDefinition definition = scope.definitionOf(function.text()).orElse(null);
    if (definition == null
        && (entity instanceof Entity.Declaration || entity instanceof Entity.Global)) {
      findings.error(
          placed.span(function),
          Code.IR_CONSTANT,
          "expected a function that this module defines, found " + function.text());
    }
  }
}
