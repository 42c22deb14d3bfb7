package mirls.server.features.checks;

import java.util.List;
import java.util.Optional;
import mirls.grammar.text.Span;
import mirls.passes.analysis.Analysis;
import mirls.passes.lit.CheckedFunctions;

/** Leads from a directive that names a function to that function. */
public record CheckedCode(Analysis analysis) {
  public Optional<List<Span>> at(int offset) {
    return analysis
        .test()
        .checks()
        .at(offset)
        .flatMap(
            check -> {
              CheckedFunctions functions = analysis.test().functions();
              return functions
                  .of(check)
                  .filter(unused -> functions.isHeading(check))
                  .map(it -> List.of(Span.at(it.span().start())));
            });
  }
}
