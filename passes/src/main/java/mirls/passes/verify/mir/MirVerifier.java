package mirls.passes.verify.mir;

import java.util.List;
import java.util.stream.Stream;
import mirls.passes.check.Area;
import mirls.passes.check.Assist;
import mirls.passes.check.Check;
import mirls.passes.scope.MirScope;

/** The general checks of machine functions. */
public final class MirVerifier implements Area<MirScope> {
  /** In the order of blame: names, then operands, then the flow of control and of values. */
  @Override
  public List<Check<MirScope>> rules() {
    Stream<Check<MirScope>> whileReading =
        Stream.of(
            References::check,
            BlockStarts::check,
            VirtualRegisters::check,
            WrittenTies::check,
            ImplicitOperands::check,
            Properties::check);
    Stream<Check<MirScope>> afterReading =
        Stream.of(
            OperandShapes::check,
            OperandClasses::check,
            ImmediateRanges::check,
            InlineAsmShapes::check,
            SubRegisterOperands::check,
            GenericRegisters::check,
            GenericInstructions::check,
            CopySizes::check,
            Annotations::check,
            MachinePhis::check,
            BlockEnds::check,
            CallFrames::check,
            Convergence::check,
            PhysicalLiveness::check,
            VirtualLiveness::check);
    return Stream.concat(whileReading, afterReading.map(MirVerifier::ifVerified)).toList();
  }

  @Override
  public List<Assist<MirScope>> assists() {
    return List.of(SubRegisterOperands::offer, RenumberSlots::offer);
  }

  /** LLVM does not verify a function that says it would fail. */
  private static Check<MirScope> ifVerified(Check<MirScope> check) {
    return (scope, findings) -> {
      if (!scope.function().is("failedISel") && !scope.function().is("failsVerification")) {
        check.check(scope, findings);
      }
    };
  }
}
