package mirls.server.features.extract;

import java.util.List;
import java.util.Optional;
import mirls.grammar.dump.Copy;
import mirls.grammar.dump.Section;
import mirls.grammar.file.DumpModules;
import mirls.grammar.file.Language;
import mirls.grammar.ir.FunctionDefinition;
import mirls.grammar.text.Span;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Analysis;
import mirls.passes.check.PassRefusal;
import mirls.passes.scope.IrScope;
import mirls.passes.scope.MirScope;
import mirls.passes.scope.Scope;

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
        functionAt(analysis, offset, workers)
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
    return functionAt(analysis, offset, workers).isPresent();
  }

  private static int startOf(Scope scope) {
    return (scope instanceof MirScope mir ? mir.placed() : ((IrScope) scope).entity()).origin();
  }

  private static Optional<Scope> functionAt(Analysis analysis, int offset, Workers workers) {
    Span line = analysis.file().source().line(analysis.file().source().lineOf(offset));
    Span place = analysis.file().dump().map(it -> codeFor(it, line)).orElse(line);
    return analysis
        .scopes(new Span(Math.min(place.start() + 1, place.end()), place.end()), workers)
        .filter(
            it -> !(it instanceof IrScope ir) || ir.entity().node() instanceof FunctionDefinition)
        .reduce((earlier, later) -> later);
  }

  /** A banner stands for the function that it names, and a report for the listing above it. */
  private static Span codeFor(DumpModules modules, Span line) {
    List<Section> sections = modules.dump().sections();
    int index = modules.dump().indexAboveReportsAt(line.start());
    Section section = index < 0 ? null : sections.get(index);
    if (section == null
        || (section.report() == null && section.isIr() && section.code().touches(line.start()))) {
      return line;
    }
    boolean isChatter = modules.dump().sectionAt(line.start()).isEmpty();
    List<String> named = section.banner() == null ? List.of() : section.banner().functions();
    List<Copy> copies = section.copies().stream().filter(Copy::isOfFunction).toList();
    return copies.stream()
        .filter(it -> !isChatter && (copies.size() == 1 || named.equals(List.of(it.function()))))
        .map(it -> new Span(it.span().start(), it.span().end() - 1))
        .findFirst()
        .orElse(section.kind() == Section.Kind.MIR ? line : Span.at(-1));
  }
}
