package mirls.server.toolchain.generator;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import mirls.server.toolchain.ToolFailure;

/** What a table can do without. Each is a header of the generator. */
enum Part {
  SIGNATURES("Signatures", "the signatures of intrinsics", "intrinsics"::equals),
  RESERVED("Reserved", "reserved registers", table -> !table.equals("intrinsics")),
  SAVED("Saved", "callee-saved registers", table -> !table.equals("intrinsics")),
  BRANCHES("Branches", "the facts of branches", table -> !table.equals("intrinsics")),
  /** Only these backends emit stack maps. */
  CALLS(
      "Calls",
      "the facts for stack maps and calling conventions",
      Set.of("X86", "AArch64", "RISCV", "LoongArch", "PowerPC", "SystemZ")::contains),
  COSTS("Costs", "latencies and throughputs", table -> !table.equals("intrinsics")),
  /** Other backends do not limit immediates, or make one depend on another. */
  IMMEDIATES("Immediates", "the ranges of immediates", Set.of("AArch64", "ARM", "RISCV")::contains),
  /** It is a table of its own, which only hovers read. */
  ASSEMBLY("Assembly", "assembly", table -> false),
  /** Likewise, and one for all backends. */
  PASSES("Passes", "the names of passes", table -> false),
  AMDGPU("Amdgpu", "AMDGPU's operand names and encodings", "AMDGPU"::equals);

  private final String key;
  private final String subject;

  @SuppressWarnings("ImmutableEnumChecker")
  private final Predicate<String> tables;

  Part(String key, String subject, Predicate<String> tables) {
    this.key = key;
    this.subject = subject;
    this.tables = tables;
  }

  /** The name of its header, and that by which the generator is asked for it. */
  String key() {
    return key;
  }

  boolean serves(String table) {
    return tables.test(table);
  }

  /**
   * The result of an attempt with as many parts as work. Throws the {@link ToolFailure} of one that
   * fails without any.
   */
  static <T> T withMost(
      List<Part> parts, Function<List<Part>, T> attempt, BiConsumer<Part, String> leftOut) {
    try {
      return attempt.apply(parts);
    } catch (ToolFailure failure) {
      if (parts.isEmpty()) {
        throw failure;
      }
      return oneByOne(parts, attempt, leftOut);
    }
  }

  private static <T> T oneByOne(
      List<Part> parts, Function<List<Part>, T> attempt, BiConsumer<Part, String> leftOut) {
    List<Part> working = new ArrayList<>();
    T best = attempt.apply(List.of());
    for (Part part : parts) {
      try {
        working.add(part);
        best = attempt.apply(List.copyOf(working));
      } catch (ToolFailure failure) {
        working.remove(part);
        leftOut.accept(part, String.valueOf(failure.getMessage()));
      }
    }
    return best;
  }

  @Override
  public String toString() {
    return subject;
  }
}
