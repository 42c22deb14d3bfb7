package mirls.passes.analysis;

import mirls.grammar.text.Diagnostic;
import mirls.passes.check.Fix;
import org.jspecify.annotations.Nullable;

/** A change on offer, with the diagnostic that it mends if there is one. */
public record Offer(Fix fix, @Nullable Diagnostic diagnostic) {}
