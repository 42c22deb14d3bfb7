package mirls.server.features.extract;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.mir.RegisterFlag;
import mirls.passes.flow.MachineSite;
import mirls.passes.flow.MirFlow;
import mirls.passes.scope.MirScope;
import org.jspecify.annotations.Nullable;

/**
 * The {@code machineFunctionInfo} of an AMDGPU function, as far as its instructions show it. The
 * registers that it names are reserved, so without it their uses would be undefined.
 */
final class GpuInfo {
  private static final String USUAL_RESOURCE = "$sgpr0_sgpr1_sgpr2_sgpr3";

  private GpuInfo() {}

  static String of(MirScope scope, String convention, Preamble preamble) {
    if (!scope.target().name().equals("AMDGPU")) {
      preamble.lacks("the target's machineFunctionInfo, and the function's alignment");
      return "";
    }
    preamble.lacks("machineFunctionInfo: what stands there is a guess from the instructions");
    List<MachineSite> sites = MirFlow.of(scope).sites();
    boolean isEntry = convention.matches("amdgpu_(kernel|[cehglpv]s)|spir_kernel");
    Optional<String> resource =
        sites.stream()
            .flatMap(site -> scratchResource(scope, site))
            .findFirst()
            .or(
                () ->
                    Optional.of(USUAL_RESOURCE)
                        .filter(
                            it -> (!isEntry || names(sites, it)) && !allocatesFirstFour(sites)));
    boolean savesExec = sites.stream().anyMatch(it -> it.opcode().contains("OR_SAVEEXEC"));
    String wholeWave =
        sites.stream()
            .filter(
                site ->
                    site.opcode().matches("SI_SPILL_S32_TO_VGPR|V_WRITELANE_B32")
                        && isSpill(site, savesExec))
            .flatMap(site -> physical(site.instruction().operand(0)))
            .distinct()
            .map(it -> "'" + it + "'")
            .collect(Collectors.joining(", "));
    return "machineFunctionInfo:\n"
        + (isEntry ? "  isEntryFunction: true\n" : "")
        + resource.map(it -> "  scratchRSrcReg: '" + it + "'\n").orElse("")
        + (isEntry && !names(sites, "$sgpr33") ? "" : "  frameOffsetReg: '$sgpr33'\n")
        + "  stackPtrOffsetReg: '$sgpr32'\n"
        + (wholeWave.isEmpty() ? "" : "  wwmReservedRegs: [ " + wholeWave + " ]\n");
  }

  /** Late in the pipeline a spill is a plain write of a lane, as the program's own are. */
  private static boolean isSpill(MachineSite site, boolean savesExec) {
    return site.opcode().startsWith("SI_") || savesExec;
  }

  private static boolean allocatesFirstFour(List<MachineSite> sites) {
    return sites.stream()
        .flatMap(site -> site.instruction().operands().stream())
        .anyMatch(
            it ->
                it instanceof MachineOperand.Register register
                    && register.has(RegisterFlag.RENAMABLE)
                    && register.name().matches("\\$sgpr[0-3](_.*)?"));
  }

  private static boolean names(List<MachineSite> sites, String register) {
    return sites.stream()
        .flatMap(site -> site.instruction().operands().stream())
        .flatMap(GpuInfo::physical)
        .anyMatch(register::equals);
  }

  /** Of an access to private memory, or of the prologue that sets the resource up. */
  private static Stream<String> scratchResource(MirScope scope, MachineSite site) {
    boolean isPrivate =
        site.instruction().memoryOperands().stream()
            .flatMap(it -> it.properties().stream())
            .anyMatch(it -> it.name().equals("addrspace") && it.argument().equals("5"));
    return scope.opcodeOf(site.instruction()).filter(it -> isPrivate).stream()
        .flatMap(opcode -> physical(site.instruction().operand(opcode.indexOf("srsrc"))))
        .filter(it -> it.startsWith("$sgpr"));
  }

  private static Stream<String> physical(@Nullable MachineOperand operand) {
    return operand instanceof MachineOperand.Register it && it.isPhysical()
        ? Stream.of(it.name())
        : Stream.empty();
  }
}
