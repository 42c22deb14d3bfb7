package mirls.passes.testing;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mirls.grammar.file.Language;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Edit;
import mirls.grammar.text.Severity;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Analysis;
import mirls.passes.analysis.Offer;
import mirls.passes.analysis.Report;
import mirls.passes.check.Fix;
import mirls.passes.describe.Description;
import mirls.passes.scope.Settings;

/** A text with its analysis, for tests. A check that fails, fails the test. */
public record Checked(Analysis analysis, List<Diagnostic> diagnostics) {
  public static Checked of(String text, Language language) {
    return of(text, language, Settings.DEFAULT);
  }

  public static Checked of(String text, Language language, Settings settings) {
    Analysis analysis = new Analysis(ParsedFile.parse(text, language), settings);
    return new Checked(
        analysis, analysis.check(Report.NONE, Workers.INLINE, Checked::rethrow).diagnostics());
  }

  public static void rethrow(RuntimeException failure) {
    throw new AssertionError(failure);
  }

  public SourceText source() {
    return analysis.file().source();
  }

  /** The errors and warnings. */
  public List<Diagnostic> faults() {
    return diagnostics.stream()
        .filter(it -> it.severity().compareTo(Severity.WARNING) <= 0)
        .toList();
  }

  public List<Fix> fixesOf(Diagnostic diagnostic) {
    return analysis.fixes(diagnostic.span(), Workers.INLINE, Checked::rethrow).stream()
        .filter(offer -> diagnostic.equals(offer.diagnostic()))
        .map(Offer::fix)
        .toList();
  }

  public List<Fix> assistsAt(int offset) {
    return analysis.assistsAt(offset, Workers.INLINE).stream().map(Offer::fix).toList();
  }

  public String after(Fix fix) {
    return Edit.apply(source().content(), fix.edits().get());
  }

  public String afterPass(String name) {
    return Edit.apply(source().content(), analysis.run(name, Workers.INLINE).edits());
  }

  /**
   * The operand's summary, or on the opcode the assembly and the remarks; then what the word means,
   * and the notes.
   */
  public String hoverAt(int offset) {
    List<String> lines = new ArrayList<>();
    analysis
        .explainAt(offset, Workers.INLINE)
        .ifPresent(
            it ->
                lines.addAll(
                    it.operandAt(offset)
                        .map(role -> List.of(role.summary()))
                        .orElseGet(
                            () ->
                                Stream.concat(
                                        it.completeAssembly().stream()
                                            .map(line -> "<" + line.text() + "> " + line.where()),
                                        it.remarks().stream())
                                    .toList())));
    lines.add(describedAt(offset));
    lines.addAll(analysis.notesAt(offset, Workers.INLINE));
    lines.removeIf(String::isEmpty);
    return String.join("\n", lines);
  }

  /** What the word at an offset means; empty if nothing is said of it. */
  public String describedAt(int offset) {
    return analysis.describeAt(offset, Workers.INLINE).stream()
        .flatMap(it -> it.parts().stream())
        .map(Description.Part::text)
        .collect(Collectors.joining("\n"));
  }
}
