package mirls.server.project;

import java.util.Optional;
import mirls.passes.release.Release;
import mirls.passes.scope.Settings;
import mirls.passes.tables.TargetSpec;
import mirls.passes.tables.TargetVocabulary;
import mirls.server.features.Severities;

/**
 * What project files choose for a file.
 *
 * @param lit whether what a lit test expects is excused
 */
public record Choices(
    Optional<Release> release,
    TargetSpec target,
    Severities severities,
    Optional<Boolean> lit,
    boolean isExcluded) {
  public static final Choices NONE =
      new Choices(
          Optional.empty(), TargetSpec.UNSPECIFIED, Severities.USUAL, Optional.empty(), false);
  static final Choices EXCLUDED =
      new Choices(
          Optional.empty(), TargetSpec.UNSPECIFIED, Severities.USUAL, Optional.empty(), true);

  /** These, with what they leave open taken from weaker ones. A new triple starts a new target. */
  Choices over(Choices weaker) {
    return new Choices(
        release.or(weaker::release),
        target.triple().isEmpty() ? target.orElse(weaker.target) : target,
        severities.over(weaker.severities),
        lit.or(weaker::lit),
        isExcluded || weaker.isExcluded);
  }

  /** The user's own settings, with what those leave open filled in. */
  public Settings fill(Settings own) {
    return own.withRelease(own.stated().or(this::release))
        .withTarget(fill(own.target(), new TargetVocabulary(own.tables())));
  }

  /** A CPU or feature of one backend is never joined to the triple of another. */
  private TargetSpec fill(TargetSpec own, TargetVocabulary names) {
    if (target.equals(TargetSpec.UNSPECIFIED)) {
      return own;
    }
    return own.triple().isEmpty() && !target.triple().isEmpty()
        ? names.complete(new TargetSpec(target.triple(), "", ""), own).orElse(target)
        : names.complete(own, target);
  }
}
