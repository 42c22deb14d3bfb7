package mirls.grammar.file;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import mirls.grammar.dump.Dump;
import mirls.grammar.dump.Section;
import mirls.grammar.ir.IrModule;
import mirls.grammar.ir.parse.IrReader;
import mirls.grammar.lit.Part;
import mirls.grammar.lit.RunLine;
import mirls.grammar.lit.RunLineForms;
import mirls.grammar.lit.SplitFile;
import mirls.grammar.mir.MirModule;
import mirls.grammar.mir.parse.MirReader;
import mirls.grammar.text.Change;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Form;
import mirls.grammar.text.Limits;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import mirls.grammar.text.Workers;
import org.jspecify.annotations.Nullable;

/**
 * One version of a buffer, parsed. Parsing never fails: what is wrong is in {@link #problems}.
 *
 * @param refusal why the text was not read at all, if it was not
 */
public record ParsedFile(
    SourceText source,
    Language language,
    List<RunLine> runLines,
    List<ParsedModule> modules,
    @Nullable Diagnostic refusal) {

  public static ParsedFile parse(SourceText source, Language language, Workers workers) {
    return read(source, language, List.of(), new Change(0, 0, source.length()), workers);
  }

  /** For tests and tools: parses a text on the calling thread. */
  public static ParsedFile parse(String text, Language language) {
    return parse(new SourceText(text), language, Workers.INLINE);
  }

  /** The next version. It shares with this one every piece that the change did not touch. */
  public ParsedFile update(SourceText next, Change change, Workers workers) {
    return read(next, language, dump().isPresent() ? List.of() : modules, change, workers);
  }

  /** The syntax errors and warnings, in no particular order. */
  public List<Diagnostic> problems() {
    if (refusal != null) {
      return List.of(refusal);
    }
    if (modules instanceof DumpModules sections) {
      return sections.dump().sections().stream()
          .filter(it -> it.kind() != Section.Kind.IR_BLOCKS && !it.isCut())
          .flatMap(it -> sections.of(it, Workers.INLINE).problems().stream())
          .toList();
    }
    return modules.stream().flatMap(module -> module.problems().stream()).toList();
  }

  /**
   * The syntax that only some releases of LLVM have, in source order: of each kind, the first use
   * in each function or other entity, and in each RUN line.
   */
  public List<Form.Use> forms() {
    List<Form.Use> forms = new ArrayList<>();
    runLines.forEach(line -> forms.addAll(RunLineForms.in(line)));
    for (ParsedModule module : modules) {
      forms.addAll(module.ir().entities().forms());
      forms.addAll(module.machineFunctions().forms());
    }
    forms.sort(Comparator.comparingInt(use -> use.span().start()));
    return forms;
  }

  /** True only if a release has all {@link #forms}. It is quicker than a look at each. */
  public boolean suits(int major) {
    return runLines.stream().allMatch(line -> RunLineForms.in(line).isEmpty())
        && modules.stream()
            .allMatch(it -> it.ir().entities().suits(major) && it.machineFunctions().suits(major));
  }

  /**
   * Present if the text is a dump. Its modules are then parsed one by one, as they are asked for.
   */
  public Optional<DumpModules> dump() {
    return modules instanceof DumpModules sections ? Optional.of(sections) : Optional.empty();
  }

  public Optional<ParsedModule> moduleAt(int offset) {
    if (modules instanceof DumpModules sections) {
      return sections
          .dump()
          .touching(Span.at(offset))
          .findFirst()
          .map(it -> sections.of(it, Workers.INLINE));
    }
    return modules.stream().filter(module -> module.range().touches(offset)).findFirst();
  }

  private static ParsedFile read(
      SourceText source,
      Language language,
      List<ParsedModule> previous,
      Change change,
      Workers workers) {
    Optional<Dump> dump = source.length() > Limits.FILE_SIZE ? Optional.empty() : Dump.of(source);
    if (dump.isPresent()) {
      return new ParsedFile(source, language, List.of(), new DumpModules(dump.get()), null);
    }
    Optional<Diagnostic> refusal =
        source.length() > Limits.FILE_SIZE
            ? Optional.of(Limits.fileTooLarge())
            : ForeignContent.note(source);
    if (refusal.isPresent()) {
      return new ParsedFile(source, language, List.of(), List.of(), refusal.get());
    }
    List<RunLine> runLines = RunLine.all(source);
    List<Part> parts = SplitFile.parts(source, runLines);
    List<ParsedModule> modules = new ArrayList<>();
    for (Part part : parts) {
      // What precedes the first marker goes to no file, and neither do scripts and expected output.
      Language own = parts.size() == 1 ? language : Language.ofName(part.name()).orElse(null);
      if (own != null) {
        ParsedModule old = modules.size() < previous.size() ? previous.get(modules.size()) : null;
        modules.add(module(source, part, own, old, change, workers));
      }
    }
    return new ParsedFile(source, language, runLines, List.copyOf(modules), null);
  }

  private static ParsedModule module(
      SourceText source,
      Part part,
      Language language,
      @Nullable ParsedModule previous,
      Change change,
      Workers workers) {
    if (language == Language.MIR) {
      MirModule old = previous instanceof ParsedModule.Mir it ? it.mir() : MirModule.EMPTY;
      return new ParsedModule.Mir(part, MirReader.read(source, part.range(), old, change, workers));
    }
    IrModule old = previous == null ? IrModule.EMPTY : previous.ir();
    return new ParsedModule.Ir(
        part, IrReader.read(source.content(), part.range(), old, change, workers));
  }
}
