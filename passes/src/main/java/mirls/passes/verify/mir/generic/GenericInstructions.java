package mirls.passes.verify.mir.generic;

import mirls.passes.tables.LaterOpcodes;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mirls.grammar.mir.LowLevelType;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.syntax.WordLists;
import mirls.grammar.text.Code;
import mirls.passes.check.Findings;
import mirls.passes.flow.MachineSite;
import mirls.passes.roles.OperandKinds;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.MachineOpcode;

/** Marks an operand of a generic instruction whose type does not fit the others. */
public final class GenericInstructions {
  private static final WordLists TABLE =
      new WordLists(GenericInstructions.class, "generic-rules.txt");
  private static final Map<String, List<GenericRule>> RULES =
      TABLE.names().stream()
          .collect(
              Collectors.toMap(
                  name -> name, name -> TABLE.get(name).stream().map(GenericRule::read).toList()));
  private static final Code CODE = Code.MIR_GENERIC;

  private GenericInstructions() {}

  /** A target's own {@code G_} opcodes and the {@code G_ASSERT_} hints follow laxer rules. */
  static boolean isGeneric(MirScope scope, MachineSite site) {
    return site.opcode().startsWith("G_")
        && !site.opcode().startsWith("G_ASSERT_")
        && LaterOpcodes.find(scope.tables().generic(), site.opcode()).isPresent();
  }

  public static void check(
      MirScope scope, MachineSite site, MachineOpcode opcode, Findings findings) {
    if (!site.opcode().startsWith("G_")
        || site.instruction().explicitCount() < opcode.operands().size()) {
      return;
    }
    GenericSite typed = GenericSite.of(scope, site);
    Optional<GenericRule.Breach> breach =
        isGeneric(scope, site)
            ? sharedTypes(typed, opcode).or(() -> physicalRegister(site))
            : Optional.empty();
    for (GenericRule rule : RULES.getOrDefault(site.opcode(), List.of())) {
      breach = breach.or(() -> rule.check(typed));
    }
    breach
        .filter(unused -> !dependsOnUnknownLayout(scope, typed))
        .ifPresent(it -> report(site, typed, it, findings));
  }

  private static Optional<GenericRule.Breach> physicalRegister(MachineSite site) {
    List<MachineOperand> operands = site.instruction().operands();
    for (int index = 0; index < operands.size(); index++) {
      if (operands.get(index) instanceof MachineOperand.Register it && it.isPhysical()) {
        return Optional.of(
            new GenericRule.Breach(index, "no physical register in a generic instruction"));
      }
    }
    return Optional.empty();
  }

  private static boolean dependsOnUnknownLayout(MirScope scope, GenericSite typed) {
    return !CopySizes.knowsPointerSizes(scope)
        && IntStream.range(0, typed.instruction().explicitCount())
            .mapToObj(typed::type)
            .anyMatch(it -> it != null && it.pointer());
  }

  private static Optional<GenericRule.Breach> sharedTypes(GenericSite typed, MachineOpcode opcode) {
    Map<Integer, Integer> firstWithIndex = new HashMap<>();
    for (int index = 0; index < opcode.operands().size(); index++) {
      int typeIndex = opcode.operands().get(index).genericTypeIndex();
      if (typeIndex < 0) {
        continue;
      }
      LowLevelType type = typed.type(index);
      if (type == null) {
        boolean undefined =
            typed.instruction().operand(index) instanceof MachineOperand.Register it
                && it.isVirtual()
                && typed.kinds().kindOf(it.name()).name().isEmpty();
        return undefined
            ? Optional.empty()
            : Optional.of(new GenericRule.Breach(index, "a virtual register with a type"));
      }
      int model = firstWithIndex.merge(typeIndex, index, Math::min);
      if (!type.isLike(typed.type(model))) {
        return Optional.of(
            new GenericRule.Breach(index, typed.type(model) + ", like operand " + model));
      }
    }
    return Optional.empty();
  }

  private static void report(
      MachineSite site, GenericSite typed, GenericRule.Breach breach, Findings findings) {
    MachineOperand operand = site.instruction().operand(breach.operand());
    if (operand == null) {
      findings.error(site.opcodeSpan(), CODE, "expected " + breach.expected());
      return;
    }
    LowLevelType type = typed.type(breach.operand());
    findings.error(
        site.span(operand),
        CODE,
        "expected "
            + breach.expected()
            + ", found "
            + (type != null
                ? type
                : operand instanceof MachineOperand.Immediate it
                    ? it.value()
                    : OperandKinds.describe(operand)));
  }
}
