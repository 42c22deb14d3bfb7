package mirls.passes.driver;

import java.util.List;
import mirls.grammar.text.Diagnostic;
import mirls.passes.check.Fix;

/** What a rule found. */
public record Finding(Diagnostic diagnostic, List<Fix> fixes, Stage stage, int rank) {}
