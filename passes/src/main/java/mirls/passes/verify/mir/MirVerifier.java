package mirls.passes.verify.mir;

import java.util.List;
import mirls.grammar.mir.MachineStatement;
import mirls.passes.check.Assist;
import mirls.passes.check.Check;
import mirls.passes.driver.Area;
import mirls.passes.driver.MirRules;
import mirls.passes.driver.Stage;
import mirls.passes.scope.MirScope;
import mirls.passes.verify.mir.backend.BackendRules;
import mirls.passes.verify.mir.backend.Mnemonics;
import mirls.passes.verify.mir.backend.VectorToScalarCopies;
import mirls.passes.verify.mir.backend.WaitCounters;
import mirls.passes.verify.mir.control.BlockEnds;
import mirls.passes.verify.mir.control.BlockStarts;
import mirls.passes.verify.mir.control.Bundles;
import mirls.passes.verify.mir.control.CallFrames;
import mirls.passes.verify.mir.control.Convergence;
import mirls.passes.verify.mir.control.DeniedOpcodes;
import mirls.passes.verify.mir.control.MachinePhis;
import mirls.passes.verify.mir.control.UnseenEdges;
import mirls.passes.verify.mir.generic.CopySizes;
import mirls.passes.verify.mir.generic.GenericInstructions;
import mirls.passes.verify.mir.generic.GenericRegisters;
import mirls.passes.verify.mir.generic.LoadRanges;
import mirls.passes.verify.mir.generic.SelectedFunctions;
import mirls.passes.verify.mir.names.IrReferences;
import mirls.passes.verify.mir.names.MachineMetadata;
import mirls.passes.verify.mir.names.RenumberSlots;
import mirls.passes.verify.mir.names.RepeatedSlots;
import mirls.passes.verify.mir.names.Slots;
import mirls.passes.verify.mir.names.TargetNames;
import mirls.passes.verify.mir.operands.Annotations;
import mirls.passes.verify.mir.operands.ImplicitOperands;
import mirls.passes.verify.mir.operands.InlineAsmShapes;
import mirls.passes.verify.mir.operands.InsertedSizes;
import mirls.passes.verify.mir.operands.LaneCopies;
import mirls.passes.verify.mir.operands.MemoryOperands;
import mirls.passes.verify.mir.operands.NameSubRegisters;
import mirls.passes.verify.mir.operands.NoConvergent;
import mirls.passes.verify.mir.operands.OperandShapes;
import mirls.passes.verify.mir.operands.RegisterSequences;
import mirls.passes.verify.mir.operands.WrittenTies;
import mirls.passes.verify.mir.registers.LandingPadValues;
import mirls.passes.verify.mir.registers.LiveIns;
import mirls.passes.verify.mir.registers.NoVirtualRegisters;
import mirls.passes.verify.mir.registers.OperandClasses;
import mirls.passes.verify.mir.registers.PhysicalLiveness;
import mirls.passes.verify.mir.registers.RegisterFlags;
import mirls.passes.verify.mir.registers.RegisterParts;
import mirls.passes.verify.mir.registers.RepeatedRegisters;
import mirls.passes.verify.mir.registers.SingleDefinitions;
import mirls.passes.verify.mir.registers.VirtualLiveness;
import mirls.passes.verify.mir.registers.VirtualRegisters;
import mirls.passes.verify.mir.yaml.CallSites;
import mirls.passes.verify.mir.yaml.SectionItems;
import mirls.passes.verify.mir.yaml.StackProtector;
import mirls.passes.verify.mir.yaml.YamlKeys;

/** The general rules of machine code, in the order of blame: names, then operands, then flow. */
public final class MirVerifier implements Area<MirScope, MirRules> {
  @Override
  public void addRules(MirRules rules) {
    rules.begin(Stage.PARSER);
    names(rules);
    reading(rules);
    rules.begin(Stage.VERIFIER);
    operands(rules);
    flow(rules);
  }

  @Override
  public List<Assist<MirScope>> assists() {
    return List.of(NameSubRegisters::offer, RenumberSlots::offer);
  }

  private static void names(MirRules rules) {
    rules.block(RepeatedSlots::ofBlock);
    rules.header(RepeatedSlots::inHeader);
    rules.header(MachineMetadata::check);
    rules.header(unlessListed(YamlKeys::check));
    rules.statement(MachineStatement.LiveIns.class, TargetNames::inLiveIns);
    rules.instruction(TargetNames::check);
    rules.statement(MachineStatement.Successors.class, Slots::inSuccessors);
    rules.instruction(Slots::check);
    rules.header(unlessListed(IrReferences::inHeader));
    rules.statement(MachineStatement.BlockHeader.class, unlessListed(IrReferences::inBlockHeader));
    rules.instruction(unlessListed(IrReferences::check));
  }

  /** For a rule about the YAML or the IR, which a dump does not have. */
  private static <T> Check<MirScope, T> unlessListed(Check<MirScope, T> rule) {
    return (scope, subject, findings) -> {
      if (!scope.isListing()) {
        rule.check(scope, subject, findings);
      }
    };
  }

  private static void reading(MirRules rules) {
    rules.block(BlockStarts::check);
    rules.header(RepeatedRegisters::check);
    rules.register(VirtualRegisters::check);
    rules.instruction(WrittenTies::check);
    rules.opcode(ImplicitOperands::check);
    rules.onEachTarget(WaitCounters::check);
    rules.register(SingleDefinitions::check);
    rules.instruction(DeniedOpcodes::check);
    rules.opcode(Mnemonics::check);
    rules.header(unlessListed(SectionItems::check));
    rules.function(CallSites::check);
    rules.function(NoVirtualRegisters::check);
  }

  private static void operands(MirRules rules) {
    rules.opcode(OperandShapes::check);
    rules.instruction(RegisterParts::check);
    rules.onEachTarget(OperandClasses::check);
    rules.onEachTarget(BackendRules::check);
    rules.instruction(InlineAsmShapes::check);
    rules.varyingByRelease(
        () -> {
          rules.instruction(RegisterSequences::check);
          rules.onEachTarget(InsertedSizes::check);
          rules.instruction(LaneCopies::check);
          rules.instruction(VectorToScalarCopies::check);
          rules.function(VectorToScalarCopies::inFunction);
          rules.instruction(RegisterFlags::check);
        });
    rules.instruction(SelectedFunctions::check);
    rules.register(GenericRegisters::check);
    rules.opcode(GenericInstructions::check);
    rules.instruction(CopySizes::check);
    rules.instruction(LoadRanges::check);
    rules.opcode(NoConvergent::check);
    rules.opcode(MemoryOperands::check);
    rules.instruction(Annotations::check);
  }

  private static void flow(MirRules rules) {
    rules.block(MachinePhis::check);
    rules.block(BlockEnds::check);
    rules.block(UnseenEdges::check);
    rules.block(Bundles::check);
    rules.function(CallFrames::check);
    rules.header(StackProtector::check);
    rules.function(Convergence::check);
    rules.block(LiveIns::check);
    rules.block(PhysicalLiveness::check);
    rules.register(VirtualLiveness::check);
    rules.register(LandingPadValues::check);
  }
}
