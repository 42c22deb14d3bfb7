package mirls.passes.verify.ir;

import java.math.BigInteger;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Operation;
import mirls.grammar.ir.Signature;
import mirls.grammar.ir.Type;
import mirls.grammar.ir.TypeUse;
import mirls.grammar.ir.Value;
import mirls.grammar.ir.Vocabulary;
import mirls.grammar.syntax.WordLists;
import mirls.grammar.text.Code;
import mirls.grammar.text.Node;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Wording;
import mirls.passes.check.Findings;
import mirls.passes.flow.Contents;
import mirls.passes.scope.IrScope;
import mirls.passes.types.Constants;
import mirls.passes.types.ResultTypes;
import mirls.passes.types.TypeClass;
import mirls.passes.types.Types;

/** Marks an operand whose type its instruction does not take. */
final class OperationTypes {
  private record Need(int operand, TypeClass kind) {}

  private static final Map<Opcode, List<Need>> NEEDS = needs();

  private final IrScope scope;
  private final Types types;
  private final Placed<Operation> placed;
  private final List<Operand> operands;
  private final Findings findings;

  private OperationTypes(IrScope scope, Placed<Operation> placed, Findings findings) {
    this.scope = scope;
    this.types = Types.of(scope);
    this.placed = placed;
    this.operands = placed.node().operands();
    this.findings = findings;
  }

  private static Map<Opcode, List<Need>> needs() {
    WordLists table = new WordLists(OperationTypes.class, "operand-types.txt");
    Map<Opcode, List<Need>> needs = new EnumMap<>(Opcode.class);
    for (Opcode opcode : Opcode.values()) {
      Set<String> own = table.get(opcode.keyword());
      needs.put(
          opcode,
          (own.isEmpty() ? table.get(opcode.family().name()) : own)
              .stream()
                  .map(it -> new Need(it.charAt(0) - '0', TypeClass.named(it.substring(2))))
                  .toList());
    }
    return needs;
  }

  static void check(IrScope scope, Findings findings) {
    for (Placed<Operation> placed : Contents.of(scope).operations()) {
      new OperationTypes(scope, placed, findings).check();
    }
  }

  private void check() {
    for (Need need : NEEDS.getOrDefault(placed.node().opcode(), List.of())) {
      if (need.operand < operands.size() && !need.kind.holds(type(need.operand), types)) {
        report(operands.get(need.operand), need.kind.complaint(type(need.operand)));
        return;
      }
    }
    if (placed.node() instanceof Instruction instruction) {
      checkRelations(instruction);
      checkFastMath(instruction);
    }
  }

  private void checkRelations(Instruction instruction) {
    switch (instruction.opcode()) {
      case RET -> checkReturn(instruction);
      case SWITCH -> checkCases();
      case CMPXCHG -> expect(2, type(1), "like the expected value");
      case INSERTELEMENT -> expect(1, type(0).scalar(), "like the vector's lanes");
      case SELECT -> {
        expect(2, type(1), "like the other choice");
        if (type(0) instanceof Type.Vector) {
          expect(0, Types.shapedLike(type(1), Type.Int.I1), "with the lanes of the choices");
        }
      }
      case SHUFFLEVECTOR -> {
        expect(1, type(0), "like the first vector");
        expect(2, Types.shapedLike(type(2), Type.Int.I32), "for a mask");
        checkMask();
      }
      case EXTRACTVALUE, INSERTVALUE -> checkPath(instruction);
      case PHI, LOAD, VA_ARG, LANDINGPAD, ALLOCA -> checkWrittenType(instruction);
      default -> {}
    }
  }

  private void checkReturn(Instruction instruction) {
    Signature signature = scope.signature();
    Type returned = operands.isEmpty() ? Type.Simple.VOID : type(0);
    if (signature != null && !types.same(signature.result().type(), returned)) {
      report(
          operands.isEmpty() ? instruction : operands.get(0),
          "expected "
              + signature.result().type()
              + ", which "
              + signature.name().text()
              + " returns, found "
              + returned);
    }
  }

  private void checkCases() {
    Set<BigInteger> seen = new HashSet<>();
    for (int index = 1; index < operands.size(); index++) {
      expect(index, type(0), "like the value that is compared");
      Operand operand = operands.get(index);
      Constants.integer(operand)
          .filter(value -> !seen.add(value))
          .ifPresent(
              value ->
                  findings.error(
                      placed.span(operand),
                      Code.IR_DUPLICATE_CASE,
                      "this switch has a case for " + value + " already"));
    }
  }

  private void checkMask() {
    if (operands.get(2).value() instanceof Value.Aggregate mask
        && type(0) instanceof Type.Vector source) {
      for (Operand lane : mask.elements()) {
        long picked = Constants.integer(lane).orElse(BigInteger.ZERO).longValue();
        if (picked < 0 || picked >= 2 * source.length()) {
          report(
              lane, "expected a lane from 0 to " + (2 * source.length() - 1) + ", found " + picked);
        }
      }
    }
  }

  private void checkPath(Instruction instruction) {
    Type reached = type(0);
    for (Value.Int index :
        ((Instruction.Indices) Objects.requireNonNull(instruction.detail())).indices()) {
      Type member = types.member(reached, index.value().longValue()).orElse(null);
      if (member == null) {
        if (types.isKnown(reached)) {
          report(index, Wording.shorten(reached.toString()) + " has no member " + index.value());
        }
        return;
      }
      reached = member;
    }
    if (instruction.opcode() == Opcode.INSERTVALUE) {
      expect(1, reached, "like the member that it replaces");
    }
  }

  private void checkWrittenType(Instruction instruction) {
    TypeUse written = Objects.requireNonNull(instruction.type());
    TypeClass needed =
        switch (instruction.opcode()) {
          case LOAD, ALLOCA -> TypeClass.SIZED;
          case PHI -> TypeClass.CHOOSABLE;
          default -> TypeClass.VALUE;
        };
    if (!needed.holds(written.type(), types)) {
      report(written, needed.complaint(written.type()));
    }
  }

  private void checkFastMath(Instruction instruction) {
    Opcode opcode = instruction.opcode();
    if (opcode != Opcode.CALL && opcode != Opcode.PHI && opcode != Opcode.SELECT) {
      return;
    }
    for (Attribute flag : instruction.modifiers()) {
      Type result =
          Vocabulary.of("fast-math").contains(flag.name())
              ? ResultTypes.of(instruction, types)
              : null;
      if (result != null && !TypeClass.FLOAT_AGGREGATE.holds(result, types)) {
        report(flag, "'" + flag.name() + "' needs a floating-point result, found " + result);
      }
    }
  }

  private void expect(int index, Type expected, String why) {
    if (!types.same(expected, type(index))
        && types.isKnown(expected)
        && types.isKnown(type(index))) {
      report(
          operands.get(index),
          "expected "
              + Wording.shorten(expected.toString())
              + ", "
              + why
              + ", found "
              + Wording.shorten(type(index).toString()));
    }
  }

  private Type type(int index) {
    return types.normal(operands.get(index).type());
  }

  private void report(Node part, String message) {
    findings.error(placed.span(part), Code.IR_TYPE, message);
  }
}
