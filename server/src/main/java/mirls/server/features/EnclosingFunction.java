package mirls.server.features;

import java.util.List;
import java.util.Optional;
import mirls.grammar.dump.Copy;
import mirls.grammar.dump.Section;
import mirls.grammar.file.DumpModules;
import mirls.grammar.ir.FunctionDefinition;
import mirls.grammar.text.Span;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Analysis;
import mirls.passes.scope.IrScope;
import mirls.passes.scope.Scope;

/** Finds the function on a line, in a file or in a dump. */
public final class EnclosingFunction {
  private EnclosingFunction() {}

  public static Optional<Scope> at(Analysis analysis, int offset, Workers workers) {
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
