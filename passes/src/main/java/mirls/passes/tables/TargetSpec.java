package mirls.passes.tables;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A target as a command line names it. Each part is empty where nothing is said.
 *
 * @param inferred whether nothing names the target, and the triple is a guess from the instructions
 */
public record TargetSpec(String triple, String cpu, String attrs, boolean inferred) {
  public static final TargetSpec UNSPECIFIED = new TargetSpec("", "", "");

  public TargetSpec(String triple, String cpu, String attrs) {
    this(triple, cpu, attrs, false);
  }

  /** This, with its empty parts taken from another. */
  public TargetSpec orElse(TargetSpec other) {
    return new TargetSpec(
        triple.isEmpty() ? other.triple : triple,
        cpu.isEmpty() ? other.cpu : cpu,
        attrs.isEmpty() ? other.attrs : attrs,
        triple.isEmpty() ? other.inferred : inferred);
  }

  /** For one function: as in llc, its own CPU wins, and so do the command line's features. */
  public TargetSpec forFunction(String ownCpu, String ownFeatures) {
    String joint = ownFeatures.isEmpty() || attrs.isEmpty() ? "" : ",";
    return new TargetSpec(
        triple, ownCpu.isEmpty() ? cpu : ownCpu, ownFeatures + joint + attrs, inferred);
  }

  // A record's own equals and hashCode take tens of milliseconds to link in a cold JVM.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof TargetSpec that
        && triple.equals(that.triple)
        && cpu.equals(that.cpu)
        && attrs.equals(that.attrs)
        && inferred == that.inferred;
  }

  @Override
  public int hashCode() {
    return Objects.hash(triple, cpu, attrs, inferred);
  }
}
