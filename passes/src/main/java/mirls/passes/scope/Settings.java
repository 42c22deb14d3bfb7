package mirls.passes.scope;

import mirls.passes.target.TargetSpec;

/** The user's choices that change findings. */
public record Settings(TargetSpec target) {
  public static final Settings DEFAULT = new Settings(TargetSpec.UNSPECIFIED);

  public Settings withTarget(TargetSpec chosen) {
    return new Settings(chosen);
  }
}
