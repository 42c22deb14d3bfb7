package mirls.passes.verify.ir;

import java.util.List;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Statement;
import mirls.grammar.ir.UseListOrder;
import mirls.passes.check.Assist;
import mirls.passes.check.Note;
import mirls.passes.driver.Area;
import mirls.passes.driver.IrRules;
import mirls.passes.driver.Stage;
import mirls.passes.scope.IrScope;
import mirls.passes.verify.ir.attributes.AttributeArguments;
import mirls.passes.verify.ir.attributes.AttributeGroups;
import mirls.passes.verify.ir.attributes.FunctionAttributes;
import mirls.passes.verify.ir.attributes.StringValues;
import mirls.passes.verify.ir.attributes.SwiftErrorArguments;
import mirls.passes.verify.ir.attributes.SwiftErrorSlots;
import mirls.passes.verify.ir.attributes.ValueAttributes;
import mirls.passes.verify.ir.calls.AssemblyAddresses;
import mirls.passes.verify.ir.calls.BranchingCalls;
import mirls.passes.verify.ir.calls.Bundles;
import mirls.passes.verify.ir.calls.CallArguments;
import mirls.passes.verify.ir.calls.Callees;
import mirls.passes.verify.ir.calls.Convergence;
import mirls.passes.verify.ir.calls.EntryPointCalls;
import mirls.passes.verify.ir.calls.InAllocaArguments;
import mirls.passes.verify.ir.calls.InlineAssembly;
import mirls.passes.verify.ir.calls.PassedTypes;
import mirls.passes.verify.ir.calls.Preallocations;
import mirls.passes.verify.ir.calls.TailCalls;
import mirls.passes.verify.ir.control.BranchesToEntry;
import mirls.passes.verify.ir.control.Dominance;
import mirls.passes.verify.ir.control.EmptyBodies;
import mirls.passes.verify.ir.control.ExceptionTypes;
import mirls.passes.verify.ir.control.FuncletCalls;
import mirls.passes.verify.ir.control.FuncletExits;
import mirls.passes.verify.ir.control.FuncletParents;
import mirls.passes.verify.ir.control.FuncletTokens;
import mirls.passes.verify.ir.control.PadClauses;
import mirls.passes.verify.ir.control.PadPlaces;
import mirls.passes.verify.ir.control.Personalities;
import mirls.passes.verify.ir.control.Phis;
import mirls.passes.verify.ir.control.Terminators;
import mirls.passes.verify.ir.control.UnwindEdges;
import mirls.passes.verify.ir.debug.CompileUnits;
import mirls.passes.verify.ir.debug.DebugArguments;
import mirls.passes.verify.ir.debug.DebugAttachments;
import mirls.passes.verify.ir.debug.DebugLocations;
import mirls.passes.verify.ir.debug.DebugRecordArguments;
import mirls.passes.verify.ir.debug.DebugRecords;
import mirls.passes.verify.ir.debug.MetadataFields;
import mirls.passes.verify.ir.debug.NodeOwners;
import mirls.passes.verify.ir.debug.SharedSubprograms;
import mirls.passes.verify.ir.globals.Aliases;
import mirls.passes.verify.ir.globals.ClauseOrder;
import mirls.passes.verify.ir.globals.ComdatKeys;
import mirls.passes.verify.ir.globals.Conventions;
import mirls.passes.verify.ir.globals.DeclarationClauses;
import mirls.passes.verify.ir.globals.FunctionLinkages;
import mirls.passes.verify.ir.globals.FunctionTypes;
import mirls.passes.verify.ir.globals.GlobalNumbers;
import mirls.passes.verify.ir.globals.GlobalRules;
import mirls.passes.verify.ir.globals.LateProperties;
import mirls.passes.verify.ir.globals.RecursiveTypes;
import mirls.passes.verify.ir.globals.SpecialGlobalUses;
import mirls.passes.verify.ir.globals.SpecialGlobals;
import mirls.passes.verify.ir.globals.Visibilities;
import mirls.passes.verify.ir.intrinsics.DeclaredImmediates;
import mirls.passes.verify.ir.intrinsics.DefinedIntrinsics;
import mirls.passes.verify.ir.intrinsics.DeoptimizeConventions;
import mirls.passes.verify.ir.intrinsics.EscapedLocals;
import mirls.passes.verify.ir.intrinsics.IntrinsicAddresses;
import mirls.passes.verify.ir.intrinsics.IntrinsicCalls;
import mirls.passes.verify.ir.intrinsics.PointerQueries;
import mirls.passes.verify.ir.intrinsics.WholeWaveCalls;
import mirls.passes.verify.ir.metadata.Attachments;
import mirls.passes.verify.ir.metadata.GlobalAttachments;
import mirls.passes.verify.ir.metadata.LocalsInTuples;
import mirls.passes.verify.ir.metadata.NamedMetadata;
import mirls.passes.verify.ir.metadata.TripCounts;
import mirls.passes.verify.ir.names.DeclaredParameters;
import mirls.passes.verify.ir.names.GlobalNames;
import mirls.passes.verify.ir.names.GlobalUseLists;
import mirls.passes.verify.ir.names.LocalDefinitions;
import mirls.passes.verify.ir.names.LocalUses;
import mirls.passes.verify.ir.names.LocalsOutsideFunctions;
import mirls.passes.verify.ir.names.Redefinitions;
import mirls.passes.verify.ir.names.Renumber;
import mirls.passes.verify.ir.names.UseListOrders;
import mirls.passes.verify.ir.names.ValueNotes;
import mirls.passes.verify.ir.summary.SummaryEntries;
import mirls.passes.verify.ir.values.AddressWidths;
import mirls.passes.verify.ir.values.AggregatePaths;
import mirls.passes.verify.ir.values.Casts;
import mirls.passes.verify.ir.values.CodeAddresses;
import mirls.passes.verify.ir.values.ConstantSteps;
import mirls.passes.verify.ir.values.ConstantTypes;
import mirls.passes.verify.ir.values.DataLayoutSyntax;
import mirls.passes.verify.ir.values.FastMathFlags;
import mirls.passes.verify.ir.values.MatchingOperands;
import mirls.passes.verify.ir.values.MemoryAccesses;
import mirls.passes.verify.ir.values.OpaquePointers;
import mirls.passes.verify.ir.values.OperationTypes;
import mirls.passes.verify.ir.values.Orderings;
import mirls.passes.verify.ir.values.ReturnedValues;
import mirls.passes.verify.ir.values.ShuffleMasks;
import mirls.passes.verify.ir.values.StackAddressSpaces;
import mirls.passes.verify.ir.values.StorageTypes;
import mirls.passes.verify.ir.values.SwitchCases;
import mirls.passes.verify.ir.values.TypeParts;
import mirls.passes.verify.ir.values.WrittenTypes;

/** The general rules of IR, in the order of blame: names, then types, then structure. */
public final class IrVerifier implements Area<IrScope, IrRules> {

  @Override
  public void addRules(IrRules rules) {
    rules.begin(Stage.VERIFIER);
    names(rules);
    values(rules);
    calls(rules);
    control(rules);
    rules.varyingByRelease(
        () -> {
          globals(rules);
          attributes(rules);
        });
    metadata(rules);
  }

  @Override
  public List<Note<IrScope>> notes() {
    return List.of(ValueNotes::at);
  }

  @Override
  public List<Assist<IrScope>> assists() {
    return List.of(Renumber::offer, OpaquePointers::offer);
  }

  private static void names(IrRules rules) {
    rules.module(Redefinitions::check);
    rules.module(GlobalNumbers::check);
    rules.module(LateProperties::check);
    rules.entity(Entity.Property.class, DataLayoutSyntax::check);
    rules.header(ClauseOrder::inHeader);
    rules.entity(Entity.Global.class, ClauseOrder::inGlobal);
    rules.instruction(ClauseOrder::inInstruction);
    rules.operation(ClauseOrder::inExpression);
    rules.metadata(GlobalNames::inMetadata);
    rules.type(GlobalNames::inType);
    rules.operand(GlobalNames::inOperand);
    rules.attribute(GlobalNames::inAttribute);
    rules.varyingByRelease(() -> rules.header(DeclaredParameters::check));
    rules.function(LocalDefinitions::check);
    rules.function(LocalUses::check);
    rules.operand(LocalsOutsideFunctions::check);
  }

  private static void values(IrRules rules) {
    rules.varyingByRelease(
        () -> {
          rules.type(TypeParts::inType);
          rules.operand(TypeParts::inOperand);
        });
    rules.operand(ConstantTypes::check);
    rules.operation(OperationTypes::check);
    rules.instruction(ReturnedValues::check);
    rules.instruction(SwitchCases::check);
    rules.operation(MatchingOperands::check);
    rules.operation(ShuffleMasks::check);
    rules.instruction(AggregatePaths::check);
    rules.varyingByRelease(
        () -> {
          rules.instruction(WrittenTypes::check);
          rules.instruction(FastMathFlags::check);
        });
    rules.operation(Casts::check);
    rules.instruction(Orderings::check);
    rules.instruction(MemoryAccesses::check);
    rules.varyingByRelease(
        () -> {
          rules.entity(Entity.Global.class, StorageTypes::ofGlobal);
          rules.instruction(StorageTypes::check);
          rules.instruction(StackAddressSpaces::check);
          rules.operation(AddressWidths::check);
          rules.operation(ConstantSteps::check);
        });
  }

  private static void calls(IrRules rules) {
    rules.call(CallArguments::check);
    rules.call(Bundles::check);
    rules.call(TailCalls::check);
    rules.call(EntryPointCalls::check);
    rules.call(PassedTypes::check);
    rules.call(InAllocaArguments::check);
    rules.call(Callees::check);
    rules.call(IntrinsicCalls::check);
    rules.call(InlineAssembly::check);
    rules.operand(AssemblyAddresses::check);
    rules.function(Convergence::check);
    rules.module(DeoptimizeConventions::check);
    rules.varyingByRelease(
        () -> {
          rules.operand(CodeAddresses::check);
          rules.call(BranchingCalls::check);
          rules.call(Preallocations::check);
          rules.call(DeclaredImmediates::check);
          rules.call(EscapedLocals::check);
          rules.call(WholeWaveCalls::check);
          rules.header(PointerQueries::check);
          rules.entity(Entity.Global.class, IntrinsicAddresses::inGlobal);
          rules.header(IntrinsicAddresses::inHeader);
          rules.instruction(IntrinsicAddresses::check);
        });
  }

  private static void control(IrRules rules) {
    rules.function(EmptyBodies::check);
    rules.block(Terminators::check);
    rules.block(BranchesToEntry::check);
    rules.block(Phis::check);
    rules.site(opcode -> opcode.isExceptionPad() || opcode == Opcode.RESUME, Personalities::check);
    rules.site(Opcode::isExceptionPad, PadPlaces::check);
    rules.instruction(PadClauses::check);
    rules.site(FuncletParents::concerns, FuncletParents::check);
    rules.block(UnwindEdges::check);
    rules.function(FuncletExits::check);
    rules.site(FuncletTokens::concerns, FuncletTokens::check);
    rules.call(FuncletCalls::check);
    rules.site(ExceptionTypes::concerns, ExceptionTypes::check);
    rules.function(Dominance::check);
  }

  private static void globals(IrRules rules) {
    rules.entity(Entity.Global.class, Visibilities::ofGlobal);
    rules.entity(Entity.Global.class, GlobalRules::check);
    rules.entity(Entity.TypeDefinition.class, RecursiveTypes::check);
    rules.entity(Entity.Global.class, Aliases::check);
    rules.entity(Entity.Global.class, ComdatKeys::ofGlobal);
    rules.header(ComdatKeys::ofFunction);
    rules.operand(SpecialGlobalUses::check);
    rules.entity(Entity.Global.class, SpecialGlobals::check);
    rules.header(Visibilities::ofFunction);
    rules.header(FunctionLinkages::check);
    rules.header(FunctionTypes::check);
    rules.header(DeclarationClauses::check);
    rules.header(DefinedIntrinsics::check);
    rules.header(Conventions::check);
  }

  private static void attributes(IrRules rules) {
    rules.header(ValueAttributes::inHeader);
    rules.call(ValueAttributes::inCall);
    rules.entity(Entity.AttributeGroup.class, AttributeGroups::check);
    rules.attribute(AttributeArguments::check);
    rules.entity(Entity.Global.class, AttributeArguments::inPrefixes);
    rules.attribute(StringValues::check);
    rules.header(FunctionAttributes::inHeader);
    rules.call(FunctionAttributes::inCall);
    rules.header(SwiftErrorSlots::ofParameters);
    rules.instruction(SwiftErrorSlots::ofAlloca);
    rules.call(SwiftErrorArguments::check);
  }

  private static void metadata(IrRules rules) {
    rules.metadata(LocalsInTuples::check);
    rules.metadata(MetadataFields::check);
    rules.header(GlobalAttachments::ofFunction);
    rules.entity(Entity.Global.class, GlobalAttachments::ofGlobal);
    rules.instruction(Attachments::check);
    rules.entity(Entity.MetadataDefinition.class, NamedMetadata::check);
    rules.metadata(TripCounts::check);
    rules.entity(Entity.MetadataDefinition.class, SummaryEntries::check);
    debugInformation(rules);
    rules.entity(UseListOrder.class, UseListOrders::inModule);
    rules.statement(UseListOrder.class, UseListOrders::inFunction);
    rules.module(GlobalUseLists::check);
  }

  private static void debugInformation(IrRules rules) {
    rules.statement(Statement.DebugRecord.class, DebugRecordArguments::check);
    rules.call(DebugRecordArguments::inCall);
    rules.function(DebugRecords::check);
    rules.function(DebugArguments::check);
    rules.entity(Entity.MetadataDefinition.class, NodeOwners::ofRetainedNodes);
    rules.metadata(NodeOwners::ofAtom);
    rules.entity(Entity.MetadataDefinition.class, CompileUnits::check);
    rules.entity(Entity.Global.class, DebugAttachments::ofGlobal);
    rules.header(DebugAttachments::ofFunction);
    rules.instruction(DebugAttachments::ofInstruction);
    rules.instruction(DebugLocations::check);
    rules.module(SharedSubprograms::check);
  }
}
