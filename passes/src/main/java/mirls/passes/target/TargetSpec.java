package mirls.passes.target;

/** A target as a command line names it. Each part is empty where nothing is said. */
public record TargetSpec(String triple, String cpu, String attrs) {
  public static final TargetSpec UNSPECIFIED = new TargetSpec("", "", "");

  /** This, with its empty parts taken from another. */
  public TargetSpec orElse(TargetSpec other) {
    return new TargetSpec(
        triple.isEmpty() ? other.triple : triple,
        cpu.isEmpty() ? other.cpu : cpu,
        attrs.isEmpty() ? other.attrs : attrs);
  }
}
