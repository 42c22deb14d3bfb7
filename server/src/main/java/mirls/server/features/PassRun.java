package mirls.server.features;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mirls.grammar.dump.Section;
import mirls.grammar.file.Language;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.file.ParsedModule;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Edit;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Wording;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Analysis;

/**
 * What some passes do to a whole file.
 *
 * @param targets the CPUs that they ran for, or the architectures where no CPU is named
 * @param notes what the user should know of how they ran
 * @param omissions what was skipped or left out, so that LLVM might change more
 */
public record PassRun(
    String passes,
    List<String> targets,
    SourceText source,
    List<Edit> edits,
    List<String> notes,
    List<String> omissions) {
  private static final int MOST_LISTED = 4;

  /** The passes that work on some module of a file. */
  public static List<String> available(Analysis analysis) {
    return Analysis.passes().entrySet().stream()
        .filter(pass -> languagesOf(analysis.file()).anyMatch(pass.getValue()::equals))
        .map(Map.Entry::getKey)
        .toList();
  }

  /** Those of them that fit its target. */
  public static List<String> offered(Analysis analysis, Workers workers) {
    return available(analysis).stream().filter(pass -> analysis.fits(pass, workers)).toList();
  }

  /** No pass runs on a listing. */
  private static Stream<Language> languagesOf(ParsedFile file) {
    return file.dump()
        .map(
            it ->
                it.dump().sections().stream()
                    .filter(section -> section.isIr() || section.kind() == Section.Kind.MIR)
                    .map(section -> section.isIr() ? Language.IR : Language.MIR))
        .orElseGet(() -> file.modules().stream().map(ParsedModule::language));
  }

  /** A pass would not see the line that has one, and so could edit the others wrongly. */
  public static Optional<Diagnostic> syntaxError(ParsedFile file) {
    return file.problems().stream()
        .filter(found -> found.isError() && found.code().family().equals("syntax"))
        .min(Comparator.comparingInt(found -> found.span().start()));
  }

  /** The first few, and a count of the rest. */
  public static String listed(List<String> items, String separator) {
    int hidden = items.size() - MOST_LISTED;
    return items.stream().limit(MOST_LISTED).collect(Collectors.joining(separator))
        + (hidden > 0 ? separator + "and " + hidden + " more" : "");
  }

  /** Such as {@code si-fold-operands on gfx900}. */
  public String title() {
    return printable(
        Wording.shorten(passes) + (targets.isEmpty() ? "" : " on " + listed(targets, ", ")));
  }

  public String result() {
    return Edit.apply(source.content(), edits);
  }

  /** The notes, and then the omissions as one. */
  public List<String> remarks() {
    Stream<String> omitted =
        omissions.isEmpty() ? Stream.empty() : Stream.of(listed(omissions, "; "));
    return Stream.concat(notes.stream(), omitted).map(PassRun::printable).toList();
  }

  /** The remarks as one message, which also tells of a lack of edits. Empty if there is none. */
  public String message() {
    String remarks = String.join("; ", remarks());
    if (!edits.isEmpty()) {
      return remarks.isEmpty() ? "" : title() + ": " + remarks;
    }
    String verdict = omissions.isEmpty() ? " changes nothing in this file" : " made no edit";
    return title() + verdict + (remarks.isEmpty() ? "" : ": " + remarks);
  }

  /** These texts quote the file, and reach a terminal. */
  private static String printable(String text) {
    return text.replaceAll("\\p{Cc}", "?");
  }
}
