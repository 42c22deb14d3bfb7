package mirls.server.features.extract;

import mirls.grammar.dump.Section;
import mirls.grammar.file.DumpModules;
import mirls.grammar.file.Language;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Analysis;
import mirls.passes.check.PassRefusal;
import mirls.passes.scope.IrScope;
import mirls.passes.scope.MirScope;
import mirls.passes.scope.Scope;
import mirls.server.features.EnclosingFunction;

/** A function as a file of its own, with a RUN line. */
public record Extract(String function, Language language, String text) {

  /**
   * The function on the line of an offset, or under the banner there.
   *
   * @throws PassRefusal if there is none, or the text holds too little of it
   */
  public static Extract at(Analysis analysis, int offset, Workers workers) {
    if (analysis.file().refusal() != null) {
      throw new PassRefusal(analysis.file().refusal().message());
    }
    Scope scope =
        EnclosingFunction.at(analysis, offset, workers)
            .orElseThrow(() -> new PassRefusal("there is no function on this line to extract"));
    DumpModules dump = analysis.file().dump().orElse(null);
    Section section = dump == null ? null : dump.dump().sectionAt(startOf(scope)).orElse(null);
    if (dump == null || section == null || section.kind() == Section.Kind.MIR) {
      return FileExtract.of(analysis.file(), scope);
    }
    return scope instanceof MirScope listing
        ? ListingExtract.of(dump, section, listing, workers)
        : DumpedIrExtract.of(dump, section, (IrScope) scope);
  }

  public static boolean isOnOffer(Analysis analysis, int offset, Workers workers) {
    return EnclosingFunction.at(analysis, offset, workers).isPresent();
  }

  private static int startOf(Scope scope) {
    return (scope instanceof MirScope mir ? mir.placed() : ((IrScope) scope).entity()).origin();
  }
}
