package mirls.passes.verify.ir.intrinsics;

import static mirls.passes.verify.ir.values.Unmet.unless;

import java.util.Optional;
import java.util.Set;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Signature;
import mirls.grammar.text.Wording;
import mirls.passes.flow.Block;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Site;
import mirls.passes.scope.IrScope;
import mirls.passes.types.TypeClass;
import mirls.passes.verify.ir.globals.Conventions;
import mirls.passes.verify.ir.values.Origins;

/** The tests of a call's place and surroundings. Each gives what it misses, or "". */
record CallTests(RuledCall ruled, IntrinsicRules.Rule rule) {
  String unmet() {
    IrScope scope = ruled.scope();
    Signature caller = scope.signature();
    return caller == null
        ? ""
        : switch (rule.test()) {
          case "in-variadic" ->
              unless(caller.variadic(), "a function whose parameters end with '...'");
          case "in-function-with" ->
              unless(mayHave(caller, rule.word()), "a function with '" + rule.word() + "'");
          case "in-convention" ->
              unless(
                  rule.arguments().contains(Conventions.among(caller.prefixes())),
                  "a function that is " + Wording.oneOf(rule.arguments()));
          case "in-entry-block" ->
              unless(
                  ruled.inSoundGraph().stream().allMatch(it -> it.block() == 0),
                  "to be in the entry block");
          case "before-ret" -> next().map(this::ofReturn).orElse("");
          case "before-unreachable" ->
              unless(
                  next().stream().allMatch(Origins::endsExecution),
                  "an 'unreachable' right after it");
          case "result-of-function" ->
              unless(
                  ruled.types().same(ruled.type("r"), caller.result().type()),
                  "the result type of its function, " + caller.result().type());
          case "bundle" ->
              unless(
                  ruled.call().bundle(rule.word()).isPresent(), "a \"" + rule.word() + "\" bundle");
          case "no-bundle" ->
              unless(
                  ruled.call().bundle(rule.word()).isEmpty(),
                  "a call without a \"" + rule.word() + "\" bundle");
          case "register-result" ->
              unless(
                  !Conventions.among(ruled.site().instruction().modifiers()).equals("anyregcc")
                      || !TypeClass.AGGREGATE.holds(ruled.type("r"), ruled.types()),
                  "a result that one register can hold, as it is 'anyregcc'");
          case "after-callbr" -> ruled.inSoundGraph().map(this::ofCallbrTarget).orElse("");
          default -> throw new IllegalStateException("no such test: " + rule);
        };
  }

  /** A dump may leave out the function's groups. */
  private boolean mayHave(Signature caller, String attribute) {
    IrScope scope = ruled.scope();
    return scope.symbols().attribute(caller.suffixes(), attribute).isPresent()
        || (scope.environment().isDumped()
            && caller.suffixes().stream()
                .anyMatch(it -> it.isGroup() && scope.symbols().find(it.name()) == null));
  }

  private Optional<Site> next() {
    return ruled
        .inSoundGraph()
        .filter(it -> it.opcode() == Opcode.CALL)
        .map(it -> IrFlow.of(ruled.scope()).sites().get(it.position() + 1));
  }

  private String ofReturn(Site next) {
    if (next.opcode() != Opcode.RET) {
      return "a 'ret' right after it";
    }
    Site own = ruled.inSoundGraph().orElseThrow();
    return unless(
        next.instruction().operands().stream()
            .allMatch(it -> own.equals(IrFlow.of(ruled.scope()).definition(it.value()))),
        "the 'ret' after it to return its result");
  }

  private String ofCallbrTarget(Site own) {
    IrFlow flow = IrFlow.of(ruled.scope());
    Site callbr = flow.definition(ruled.argument("0").value());
    Block block = flow.blocks().get(own.block());
    if (callbr == null || callbr.opcode() != Opcode.CALLBR) {
      return "the result of a callbr as its argument";
    } else if (!Set.copyOf(flow.graph().predecessors(own.block())).equals(Set.of(callbr.block()))
        || callbr.instruction().blocks().stream()
            .skip(1)
            .noneMatch(it -> it.text().equals(block.name()))) {
      return "to be in an indirect target of its callbr, which nothing else leads to";
    }
    return unless(block.sites().get(0).equals(own), "to come first in its block");
  }
}
