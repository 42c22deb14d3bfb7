package mirls.passes.verify.ir.intrinsics;

import static mirls.passes.verify.ir.values.Unmet.unless;

import java.math.BigInteger;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Metadata;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Signature;
import mirls.grammar.ir.Type;
import mirls.grammar.ir.Value;
import mirls.grammar.text.Node;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Wording;
import mirls.passes.flow.IrFlow;
import mirls.passes.scope.IrScope;
import mirls.passes.types.Constants;
import mirls.passes.types.ResultTypes;
import mirls.passes.types.TypeClass;
import mirls.passes.types.Types;
import mirls.passes.verify.ir.metadata.MetadataNodes;
import mirls.passes.verify.ir.metadata.TupleShapes;
import mirls.passes.verify.ir.values.Origins;
import mirls.passes.verify.ir.values.StorageTypes;

/**
 * The tests that a rule of {@code intrinsic-rules.txt} can name. Each gives what it misses, or "".
 */
record IntrinsicTests(
    IrScope scope, Placed<Instruction> placed, Instruction.Call call, IntrinsicRules.Rule rule) {
  Node subject() {
    return switch (rule.subject()) {
      case "c" -> call.callee();
      case "r" -> Objects.requireNonNull(placed.node().type());
      default -> argument(rule.subject());
    };
  }

  String unmet() {
    return rule.subject().equals("c") ? ofCall() : ofType(type(rule.subject()));
  }

  private String ofCall() {
    Signature caller = scope.signature();
    return switch (rule.test()) {
      case "in-variadic" ->
          unless(caller == null || caller.variadic(), "a function whose parameters end with '...'");
      case "in-function-with" ->
          unless(
              caller == null
                  || scope.symbols().attribute(caller.suffixes(), rule.word()).isPresent()
                  || caller.suffixes().stream()
                      .anyMatch(
                          it ->
                              it.isGroup()
                                  && scope.environment().isDumped()
                                  && scope.symbols().find(it.name()) == null),
              "a function with '" + rule.word() + "'");
      case "in-entry-block" ->
          unless(
              IrFlow.of(scope).siteAt(placed.span(call.callee()).start()).stream()
                  .allMatch(it -> it.block() == 0),
              "to be in the entry block");
      case "before-ret" -> unless(isBeforeReturn(), "a 'ret' right after it");
      case "bundle" ->
          unless(call.bundle(rule.word()).isPresent(), "a \"" + rule.word() + "\" bundle");
      case "no-bundle" ->
          unless(
              call.bundle(rule.word()).isEmpty(),
              "a call without a \"" + rule.word() + "\" bundle");
      default -> throw new IllegalStateException("no such test: " + rule);
    };
  }

  private boolean isBeforeReturn() {
    IrFlow flow = IrFlow.of(scope);
    return !flow.hasSoundGraph()
        || flow.siteAt(placed.span(call.callee()).start()).stream()
            .allMatch(
                it ->
                    it.opcode() != Opcode.CALL
                        || flow.sites().get(it.position() + 1).opcode() == Opcode.RET);
  }

  private String ofType(Type type) {
    Types types = Types.of(scope);
    long bits = types.sizes().bits(type.scalar());
    return switch (rule.test()) {
      case "is" -> {
        TypeClass kind = TypeClass.named(rule.word());
        yield kind.holds(type, types) ? "" : "another type: " + kind.complaint(type);
      }
      case "sized" ->
          unless(
              TypeClass.SIZED.holds(type, types) && !StorageTypes.isUnsizedTargetType(type),
              "a type that has a size, found " + type);
      case "scalar" -> unless(!(type instanceof Type.Vector), "a scalar, found " + type);
      case "lanes" ->
          unless(
              Types.haveSameLanes(type, type(rule.word())),
              "the same lanes in " + type + " and " + type(rule.word()));
      case "element" ->
          unless(
              type.scalar().equals(type(rule.word()).scalar()),
              "the same elements in " + type + " and " + type(rule.word()));
      case "wider" ->
          unless(
              bits > types.sizes().bits(type(rule.word()).scalar()),
              "a type wider than " + type(rule.word()) + ", found " + type);
      case "least-bits" ->
          unless(bits >= rule.number(0), "at least " + rule.word() + " bits, found " + type);
      case "bits-multiple" ->
          unless(
              bits % rule.number(0) == 0, "a multiple of " + rule.word() + " bits, found " + type);
      case "length" ->
          unless(
              rule.arguments().contains(Long.toString(length(type))),
              Wording.oneOf(rule.arguments()) + " elements, found " + type);
      case "cells" -> {
        long cells =
            constant(rule.word()).orElse(0L) * constant(rule.arguments().get(1)).orElse(0L);
        yield unless(
            cells == 0 || cells == length(type),
            cells + " elements, as the rows and columns say, found " + type);
      }
      case "index-width" ->
          type(rule.word()).scalar() instanceof Type.Pointer pointer
              ? ofWidth(bits, types.sizes().layout().indexBits(pointer.addressSpace()))
              : "";
      case "stack-width" ->
          ofWidth(bits, types.sizes().layout().pointerBits(types.sizes().layout().namedSpace('A')));
      default -> ofValue(argument(rule.subject()));
    };
  }

  /** Without a layout of its own, a module gets one from whichever tool reads it. */
  private String ofWidth(long found, int expected) {
    return unless(
        found == expected || scope.symbols().property("datalayout").isEmpty(),
        expected + " bits, as the data layout says, found " + found);
  }

  private String ofValue(Operand operand) {
    Value value = operand.value();
    Entity global = value instanceof Value.Global it ? scope.symbols().find(it.name()) : null;
    return switch (rule.test()) {
      case "attribute" ->
          unless(
              Attribute.find(operand.attributes(), rule.word()).isPresent(),
              "'" + rule.word() + "' on this argument");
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
      case "alloca" ->
          unless(
              Constants.is(value, Value.Special.Kind.POISON)
                  || Origins.mayBe(IrFlow.of(scope), value, it -> it.opcode() == Opcode.ALLOCA),
              "an alloca itself, or 'poison'");
      case "in-alloca" -> unless(mayComeFrom(value, true), "an alloca here");
      case "word" -> value instanceof Value.OfMetadata it ? ofWord(it.metadata()) : "";
      case "shape" ->
          value instanceof Value.OfMetadata it
              ? TupleShapes.fault(scope.symbols(), rule.word(), it.metadata())
                  .map(fault -> "other metadata: " + fault)
                  .orElse("")
              : "";
      default -> constant(rule.subject()).map(this::ofNumber).orElse("");
    };
  }

  /** LLVM looks through what leaves an address as it is. */
  private boolean mayComeFrom(Value value, boolean alloca) {
    return Origins.mayBe(
        IrFlow.of(scope),
        value,
        it ->
            switch (it.opcode()) {
              case BITCAST, ADDRSPACECAST, GETELEMENTPTR, CALL -> true;
              case ALLOCA -> alloca;
              default -> false;
            });
  }

  private String ofWord(Metadata metadata) {
    Set<String> words = IntrinsicRules.words(rule.word());
    return unless(
        words.contains(MetadataNodes.text(metadata)),
        Wording.oneOf(List.copyOf(words)) + ", found " + MetadataNodes.describe(metadata));
  }

  private String ofNumber(long value) {
    return switch (rule.test()) {
      case "within" -> within(value, rule.number(0), rule.number(1));
      case "scale" ->
          within(value, 0, Types.of(scope).sizes().bits(type("r").scalar()) - rule.number(0));
      case "multiple" ->
          unless(value % rule.number(0) == 0, "a multiple of " + rule.word() + ", found " + value);
      case "power-of-two" ->
          unless(
              value != 0 && Integer.bitCount((int) value) == 1, "a power of two, found " + value);
      case "subvector" -> ofSubvector(value, type(rule.word()), type(rule.arguments().get(1)));
      default -> throw new IllegalStateException("no such test: " + rule);
    };
  }

  private static String ofSubvector(long index, Type part, Type whole) {
    if (!(part instanceof Type.Vector inner && whole instanceof Type.Vector outer)
        || inner.length() == 0
        || index < 0) {
      return "";
    } else if (index % inner.length() != 0) {
      return "an index that is a multiple of " + inner.length() + ", found " + index;
    }
    return unless(
        inner.scalable() != outer.scalable() || index + inner.length() <= outer.length(),
        "an index at which " + part + " fits within " + whole);
  }

  private static String within(long value, long least, long most) {
    return unless(
        value >= least && value <= most,
        "a value from " + least + " to " + most + ", found " + value);
  }

  private static long length(Type type) {
    return type instanceof Type.Vector vector ? vector.length() : 1;
  }

  private Optional<Long> constant(String subject) {
    return Constants.integer(argument(subject)).map(BigInteger::longValue);
  }

  private Type type(String subject) {
    Types types = Types.of(scope);
    return subject.equals("r")
        ? ResultTypes.calledAs(placed.node(), types).result()
        : types.normal(argument(subject).type());
  }

  private Operand argument(String subject) {
    int position = Integer.parseInt(subject);
    return call.arguments().get(position < 0 ? call.arguments().size() + position : position);
  }
}
