package mirls.server.features;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import mirls.grammar.file.Language;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Edit;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Wording;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Analysis;
import mirls.passes.analysis.Report;
import mirls.passes.check.PassRefusal;
import mirls.server.workspace.Snapshot;

/** What one pass does to a whole file. */
public record PassRun(SourceText source, List<Edit> edits) {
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

  /** Throws {@link PassRefusal} if the pass is unknown, or cannot run on this file. */
  public static PassRun of(Analysis analysis, String pass, Workers workers) {
    ParsedFile file = analysis.file();
    Language language = Analysis.passes().get(pass);
    if (language == null) {
      String known = Wording.oneOf(List.copyOf(Analysis.passes().keySet()));
      throw new PassRefusal("unknown pass " + Wording.quote(pass) + ": expected " + known);
    }
    if (file.refusal() != null) {
      throw new PassRefusal(file.refusal().message());
    }
    if (!available(analysis).contains(pass)) {
      throw new PassRefusal(pass + " works on " + language + ", and this is " + file.language());
    }
    return new PassRun(file.source(), analysis.run(pass, workers));
  }

  /** Also refuses a file with errors, as LLVM would. */
  public static PassRun ofValid(
      Snapshot snapshot, String pass, Workers workers, Consumer<RuntimeException> log) {
    Report report =
        snapshot.report() != null
            ? snapshot.report()
            : snapshot.analysis().check(Report.NONE, workers, log);
    for (Diagnostic found : report.diagnostics()) {
      if (found.isError()) {
        int line = snapshot.source().lineOf(found.span().start()) + 1;
        throw new PassRefusal(
            "cannot run " + pass + ": line " + line + " has an error: " + found.message());
      }
    }
    return of(snapshot.analysis(), pass, workers);
  }

  public String result() {
    return Edit.apply(source.content(), edits);
  }
}
