package mirls.passes.dump;

import java.util.List;
import mirls.grammar.dump.Dump;
import mirls.grammar.dump.Section;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.passes.release.Release;
import mirls.passes.release.Yardstick;

/**
 * Makes doubts of what rests on the tables, if the findings show that another LLVM printed the log.
 * An LLVM prints no name that it lacks, and selects instructions by its own tables.
 */
public final class OtherLlvm {
  private OtherLlvm() {}

  public static List<Diagnostic> weigh(Dump dump, Release release, List<Diagnostic> findings) {
    boolean isOther =
        findings.stream()
            .anyMatch(
                it ->
                    it.code().toString().startsWith("mir.unknown-")
                        || (release.source() == Release.Source.DEFAULT && isMisselected(dump, it)));
    return isOther ? findings.stream().map(Yardstick::doubtIfOfTables).toList() : findings;
  }

  private static boolean isMisselected(Dump dump, Diagnostic found) {
    return (found.code() == Code.MIR_OPERAND_COUNT || found.code() == Code.MIR_REGISTER_CLASS)
        && dump.sectionAt(found.span().start())
            .map(Section::banner)
            .filter(it -> it.pass().endsWith("-isel"))
            .isPresent();
  }
}
