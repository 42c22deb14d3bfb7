package mirls.passes.verify.ir;

import java.util.List;
import mirls.passes.check.Area;
import mirls.passes.check.Assist;
import mirls.passes.check.Check;
import mirls.passes.check.Note;
import mirls.passes.scope.IrScope;

/** The general checks of IR. */
public final class IrVerifier implements Area<IrScope> {

  /** In the order of blame: names, then types, then structure. */
  @Override
  public List<Check<IrScope>> rules() {
    return List.of(
        DataLayoutSyntax::check,
        ClauseOrder::check,
        GlobalNames::check,
        LocalDefinitions::check,
        LocalUses::check,
        ConstantTypes::check,
        OperationTypes::check,
        Casts::check,
        MemoryAccesses::check,
        StorageTypes::check,
        Calls::check,
        IntrinsicCalls::check,
        InlineAssembly::check,
        Convergence::check,
        CodeAddresses::check,
        Terminators::check,
        Phis::check,
        ExceptionPads::check,
        Dominance::check,
        GlobalRules::check,
        Aliases::check,
        SpecialGlobals::check,
        FunctionRules::check,
        Conventions::check,
        ValueAttributes::check,
        AttributeArguments::check,
        FunctionAttributes::check,
        SwiftErrors::check,
        MetadataFields::check,
        Attachments::check,
        NamedMetadata::check,
        DebugRecords::check,
        DebugLocations::check,
        UseListOrders::check);
  }

  /** Those of the rules that can fault a numbered debug node of literals and references. */
  public static List<Check<IrScope>> debugInfoRules() {
    return List.of(GlobalNames::check, MetadataFields::check);
  }

  @Override
  public List<Note<IrScope>> notes() {
    return List.of(ValueNotes::at);
  }

  @Override
  public List<Assist<IrScope>> assists() {
    return List.of(Renumber::offer, OpaquePointers::offer);
  }
}
