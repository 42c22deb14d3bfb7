package mirls.passes.flow;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.PhysicalRegister;

/**
 * What reserves or frees a register on some backends, and lies beyond the samples of the tables.
 */
record UnsampledReservations(MirScope scope) {
  private static final Pattern WHOLE_WAVE =
      Pattern.compile("_S32_(TO|FROM)_VGPR|WWM|WRITELANE|X?OR_SAVEEXEC");
  private static final Pattern GPU_REGISTER =
      Pattern.compile("\\$([sva])gpr(\\d+)(?:_[hl][io]16)?");
  private static final List<String> BUDGETS =
      List.of("\"amdgpu-waves-per-eu\"", "\"amdgpu-num-vgpr\"", "\"amdgpu-num-sgpr\"");

  /**
   * Whether the samples show all that reserves a register in a mode. On 64-bit PowerPC, for one, a
   * use of the TOC reserves {@code $x2}, and MIR does not record that.
   */
  boolean hasExactModes() {
    return is("X86");
  }

  boolean mayReserve(PhysicalRegister register) {
    if (is("SystemZ")) {
      return mayBeZos() && register.name().matches("\\$r[48][dlhq]");
    }
    return is("AMDGPU") && (mayBeForWholeWaves(register) || mayBeBeyondBudget(register));
  }

  boolean mayFree(PhysicalRegister register) {
    return is("SystemZ") ? mayBeZos() : is("AMDGPU") && register.name().contains("gpr");
  }

  /** The samples have the scratch resource in s0 to s3, but a file has none unless it names one. */
  boolean isOnlyADefault(PhysicalRegister register) {
    return is("AMDGPU") && register.name().matches("\\$sgpr[0-3](_sgpr\\d)*") && !scope.isListing();
  }

  private boolean is(String backend) {
    return scope.target().name().equals(backend);
  }

  /** There the stack pointer is r4 and the frame pointer r8. */
  private boolean mayBeZos() {
    return scope.subtargets().stream()
        .anyMatch(it -> it.isInferred() || it.spec().triple().contains("zos"));
  }

  /** Only {@code machineFunctionInfo} names these, and a listing has none. */
  private boolean mayBeForWholeWaves(PhysicalRegister register) {
    return scope.isListing()
        && register.name().startsWith("$vgpr")
        && MirFlow.of(scope).opcodes().stream().anyMatch(it -> WHOLE_WAVE.matcher(it).find());
  }

  /**
   * The number of waves cuts a register file down to about this, or further if attributes ask for
   * more.
   */
  private boolean mayBeBeyondBudget(PhysicalRegister register) {
    boolean isTight = scope.isListing() || BUDGETS.stream().anyMatch(scope::hasAttribute);
    for (PhysicalRegister part : register.withParts()) {
      Matcher name = GPU_REGISTER.matcher(part.name());
      if (name.matches()
          && Integer.parseInt(name.group(2)) >= leastBudget(name.group(1), isTight)) {
        return true;
      }
    }
    return false;
  }

  private static int leastBudget(String file, boolean isTight) {
    return switch (file) {
      case "s" -> isTight ? 32 : 80;
      case "v" -> isTight ? 24 : 64;
      default -> 0;
    };
  }
}
