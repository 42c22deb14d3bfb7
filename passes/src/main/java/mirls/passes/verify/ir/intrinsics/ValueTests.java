package mirls.passes.verify.ir.intrinsics;

import static mirls.passes.verify.ir.values.Unmet.unless;

import java.util.List;
import java.util.Optional;
import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.Metadata;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Signature;
import mirls.grammar.ir.TypeUse;
import mirls.grammar.ir.Value;
import mirls.grammar.text.Wording;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Local;
import mirls.passes.flow.Site;
import mirls.passes.scope.IrScope;
import mirls.passes.types.Constants;
import mirls.passes.types.TypeClass;
import mirls.passes.verify.ir.metadata.MetadataNodes;
import mirls.passes.verify.ir.metadata.TupleShapes;
import mirls.passes.verify.ir.values.Origins;

/** The tests of what an argument is, and of how it is passed. Each gives what it misses, or "". */
record ValueTests(RuledCall ruled, IntrinsicRules.Rule rule) {
  /** Empty if the rule names another test. */
  Optional<String> unmet() {
    IrScope scope = ruled.scope();
    Operand operand = ruled.argument(rule.subject());
    Value value = operand.value();
    Entity global = value instanceof Value.Global it ? scope.symbols().find(it.name()) : null;
    return Optional.ofNullable(
        switch (rule.test()) {
          case "attribute" ->
              unless(
                  Attribute.find(operand.attributes(), rule.word()).isPresent(),
                  "'" + rule.word() + "' on this argument");
          case "no-attribute" ->
              unless(
                  Attribute.find(operand.attributes(), rule.word()).isEmpty(),
                  "this argument without '" + rule.word() + "'");
          case "aligned-to" -> ofAlignment(operand);
          case "constant" -> unless(Constants.isConstant(value), "a constant here");
          case "function" ->
              unless(
                  global == null
                      ? value instanceof Value.Global
                          || value instanceof Value.Expression
                          || mayComeFrom(value, false)
                      : !(global instanceof Entity.Global),
                  "a function here");
          case "thread-local" ->
              unless(
                  global instanceof Entity.Global it
                      ? Attribute.find(it.prefixes(), "thread_local").isPresent()
                      : value instanceof Value.Global || value instanceof Value.Expression,
                  "a global that is 'thread_local'");
          case "null-or-table" ->
              unless(
                  mayBeTable(Constants.withoutCasts(value)),
                  "'null', or a constant global that lists functions");
          case "alloca" ->
              unless(
                  Constants.is(value, Value.Special.Kind.POISON) || comesFrom(value, Opcode.ALLOCA),
                  "an alloca itself, or 'poison'");
          case "in-alloca" -> unless(mayComeFrom(value, true), "an alloca here");
          case "describes" ->
              unless(
                  !Constants.is(value, Value.Special.Kind.NULL)
                      || mayHoldPointer(ruled.argument(rule.word())),
                  "a constant other than 'null', as the alloca holds no pointer");
          case "catchpad" -> unless(comesFrom(value, Opcode.CATCHPAD), "the token of a catchpad");
          case "parameter-with", "parameter-without" ->
              ofParameter(value, rule.test().equals("parameter-with"));
          case "word", "string", "shape" ->
              value instanceof Value.OfMetadata it ? ofMetadata(it.metadata()) : "";
          default -> null;
        });
  }

  private String ofAlignment(Operand pointer) {
    long least = ruled.constant(rule.word()).orElse(0L);
    return Attribute.find(pointer.attributes(), "align")
        .map(
            it ->
                unless(
                    !it.argument().matches("\\d{1,18}") || Long.parseLong(it.argument()) >= least,
                    "an 'align' of at least " + least + ", the size of an element"))
        .orElse("'align' on this argument");
  }

  private boolean comesFrom(Value value, Opcode opcode) {
    return Origins.mayBe(IrFlow.of(ruled.scope()), value, it -> it.opcode() == opcode);
  }

  /** LLVM looks through what leaves an address as it is. */
  private boolean mayComeFrom(Value value, boolean alloca) {
    return Origins.mayBe(
        IrFlow.of(ruled.scope()),
        value,
        it -> Origins.mayPassAddressOn(it) || (alloca && it.opcode() == Opcode.ALLOCA));
  }

  private boolean mayHoldPointer(Operand slot) {
    Site source = IrFlow.of(ruled.scope()).definition(slot.value());
    TypeUse held =
        source != null && source.opcode() == Opcode.ALLOCA ? source.instruction().type() : null;
    return held == null || TypeClass.POINTER.holds(held.type(), ruled.types());
  }

  private boolean mayBeTable(Value value) {
    if (!(value instanceof Value.Global named)) {
      return value instanceof Value.Local
          ? mayComeFrom(value, false)
          : !Constants.isUndefined(value);
    }
    Entity entity = ruled.scope().symbols().find(named.name());
    Operand table =
        entity instanceof Entity.Global it && it.kind() == Entity.Global.Kind.CONSTANT
            ? it.value()
            : null;
    return entity == null
        || entity instanceof Entity.Broken
        || (table != null && table.value() instanceof Value.Aggregate);
  }

  private String ofParameter(Value value, boolean needsAttribute) {
    IrFlow flow = IrFlow.of(ruled.scope());
    Local local = value instanceof Value.Local it ? flow.local(it.name()) : null;
    Signature caller = ruled.scope().signature();
    boolean fits =
        (local == null || caller == null)
            ? value instanceof Value.Local
            : local.isParameter()
                && needsAttribute
                    == Attribute.find(
                            caller.parameters().get(flow.locals().indexOf(local)).attributes(),
                            rule.word())
                        .isPresent();
    return unless(
        fits,
        "a parameter of this function "
            + (needsAttribute ? "with '" : "without '")
            + rule.word()
            + "'");
  }

  private String ofMetadata(Metadata metadata) {
    String found = ", found " + MetadataNodes.describe(metadata);
    return switch (rule.test()) {
      case "word" ->
          unless(
              IntrinsicRules.words(rule.word()).contains(MetadataNodes.text(metadata)),
              Wording.oneOf(List.copyOf(IntrinsicRules.words(rule.word()))) + found);
      case "string" -> unless(metadata instanceof Metadata.Text, "a string" + found);
      default ->
          MetadataNodes.isNode(metadata)
              ? TupleShapes.fault(ruled.scope().symbols(), rule.word(), metadata)
                  .map(fault -> "other metadata: " + fault)
                  .orElse("")
              : "a node" + found;
    };
  }
}
