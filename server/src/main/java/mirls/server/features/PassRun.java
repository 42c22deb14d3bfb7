package mirls.server.features;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Edit;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Analysis;
import mirls.passes.check.PassRefusal;

/**
 * What one pass does to a whole file.
 *
 * @param before what to compare the result with: the source, unless the pass also reprints it
 * @param remarks what the user should know of how it ran
 */
public record PassRun(
    String title, SourceText source, String before, List<Edit> edits, List<String> remarks) {
  /** The passes that work on some module of a file. */
  public static List<String> available(Analysis analysis) {
    return Analysis.passes().entrySet().stream()
        .filter(
            pass ->
                analysis.file().modules().stream()
                    .anyMatch(module -> module.language() == pass.getValue()))
        .map(Map.Entry::getKey)
        .toList();
  }

  /**
   * Runs one of mirls's own passes, or throws {@link PassRefusal} if it cannot run on this file.
   */
  public static PassRun of(Analysis analysis, String pass, Workers workers) {
    ParsedFile file = analysis.file();
    if (file.refusal() != null) {
      throw new PassRefusal(file.refusal().message());
    }
    if (!available(analysis).contains(pass)) {
      throw new PassRefusal(
          pass + " works on " + Analysis.passes().get(pass) + ", and this is " + file.language());
    }
    Diagnostic error = syntaxError(file).orElse(null);
    if (error != null) {
      int line = file.source().lineOf(error.span().start()) + 1;
      throw new PassRefusal(
          "cannot run " + pass + ": line " + line + " has an error: " + error.message());
    }
    return new PassRun(
        pass, file.source(), file.source().content(), analysis.run(pass, workers), List.of());
  }

  /** A pass would not see the line that has one, and so could edit the others wrongly. */
  public static Optional<Diagnostic> syntaxError(ParsedFile file) {
    return file.problems().stream()
        .filter(found -> found.isError() && found.code().startsWith("syntax."))
        .min(Comparator.comparingInt(found -> found.span().start()));
  }

  public String result() {
    return Edit.apply(source.content(), edits);
  }
}
