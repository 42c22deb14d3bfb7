package mirls.grammar.mir.parse;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import mirls.grammar.ir.IrModule;
import mirls.grammar.ir.parse.IrReader;
import mirls.grammar.mir.MachineFunction;
import mirls.grammar.mir.MirModule;
import mirls.grammar.mir.Yaml;
import mirls.grammar.syntax.Repeats;
import mirls.grammar.syntax.Reuse;
import mirls.grammar.text.Change;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Layout;
import mirls.grammar.text.Piece;
import mirls.grammar.text.Placed;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import mirls.grammar.text.Wording;
import mirls.grammar.text.Workers;

/** Reads a range of text as a MIR module, parsing only what a change touched. */
public final class MirReader {
  private final SourceText source;
  private final YamlLines lines;
  private final Workers workers;
  private final Reuse<MachineFunction> functions;
  private final Reuse<Yaml.Entry> sections;
  private final BodyReader bodies;
  private final Repeats<Piece<Yaml.Entry>> repeatedSections;

  private MirReader(
      SourceText source, Layout<MachineFunction> old, Change change, Workers workers) {
    this.source = source;
    this.lines = new YamlLines(source);
    this.workers = workers;
    this.functions = Reuse.of(old, change);
    this.sections = Reuse.within(old, change, MachineFunction::properties);
    this.bodies = new BodyReader(source, old, change, workers);
    this.repeatedSections = new Repeats<>(source.content(), this::section);
  }

  /**
   * The range is whole lines. The change leads from the text of the previous module to this one.
   */
  public static MirModule read(
      SourceText source, Span range, MirModule previous, Change change, Workers workers) {
    MirReader reader = new MirReader(source, previous.functions(), change, workers);
    List<Diagnostic> problems = new ArrayList<>();
    List<Span> documents = reader.documents(range, problems);
    if (documents.isEmpty()
        || !reader.lines.opensBlockScalar(reader.contentStart(documents.get(0)))) {
      return module(IrModule.EMPTY, false, reader.functions(documents), problems);
    }
    BlockScalar block = reader.embeddedIr(documents.get(0));
    Span irRange = new Span(source.lineStart(block.firstLine()), source.lineStart(block.endLine()));
    IrModule ir = IrReader.read(source.content(), irRange, previous.ir(), change, workers);
    documents.set(0, new Span(irRange.end(), documents.get(0).end()));
    documents.removeIf(document -> reader.contentStart(document) >= document.end());
    problems.addAll(block.problems());
    return module(ir, true, reader.functions(documents), problems);
  }

  private static MirModule module(
      IrModule ir, boolean hasIr, Layout<MachineFunction> functions, List<Diagnostic> problems) {
    Set<String> names = new HashSet<>();
    for (Placed<MachineFunction> placed : functions.all(0, MachineFunction.class)) {
      MachineFunction function = placed.node();
      if (!function.name().isEmpty() && !names.add(function.name())) {
        function
            .entry(placed.origin(), "name")
            .ifPresent(
                name ->
                    problems.add(
                        Diagnostic.error(
                            name.span(name.node().value()),
                            Code.MIR_REDEFINED,
                            "a machine function "
                                + Wording.quote(function.name())
                                + " is defined above already")));
      }
    }
    return new MirModule(ir, hasIr, functions, problems);
  }

  /**
   * LLVM starts a document at either marker and skips the empty ones. Each span starts with the
   * marker or line break before its content, which decides how that is indented.
   */
  private List<Span> documents(Span range, List<Diagnostic> problems) {
    List<Span> documents = new ArrayList<>();
    int start = range.start();
    int endLine = source.lineOf(range.end() - 1) + 1;
    for (int line = source.lineOf(start); line <= endLine; line++) {
      if (line < endLine && lines.isStrayDirective(line)) {
        problems.add(BlockScalar.endedByPercent(lines, line));
        endLine = line;
      }
      if (line == endLine || lines.isMarker(line)) {
        Span document = new Span(start, Math.min(range.end(), source.lineStart(line)));
        if (contentStart(document) < document.end()) {
          documents.add(document);
        }
        start = document.end();
      }
    }
    return documents;
  }

  private int contentStart(Span document) {
    int afterMarker = document.start() + (lines.isMarker(source.lineOf(document.start())) ? 3 : 0);
    int start = lines.skipTrivia(afterMarker, document.end());
    while (start < document.end() && source.content().startsWith("%YAML", start)) {
      start = lines.skipTrivia(source.lineEnd(source.lineOf(start)), document.end());
    }
    return start;
  }

  private BlockScalar embeddedIr(Span document) {
    int firstLine = source.lineOf(contentStart(document)) + 1;
    return BlockScalar.read(
        lines, firstLine, source.lineOf(document.end() - 1) + 1, 0, this::startsFunction);
  }

  /** LLVM needs no marker between the IR and the first key. A block's label is not such a key. */
  private boolean startsFunction(int offset) {
    int afterKey = lines.afterKey(offset);
    int lineEnd = source.lineEnd(source.lineOf(offset));
    int value = afterKey < 0 ? lineEnd : lines.skipTrivia(afterKey, lineEnd);
    return value < lineEnd && lines.at(value) != ';';
  }

  private Layout<MachineFunction> functions(List<Span> documents) {
    return functions.layOut(0, documents, workers, this::function);
  }

  private Piece<Yaml.Entry> section(Span span) {
    String text = source.slice(span);
    List<Yaml.Entry> plain = PlainYaml.read(text);
    return YamlForms.addedTo(
        plain != null ? new Piece<>(text.length(), plain, List.of()) : YamlSection.parse(text));
  }

  private Piece<MachineFunction> function(Span document) {
    int origin = document.start();
    int content = contentStart(document);
    if (lines.opensBlockScalar(content)) {
      Span bar = new Span(content, content + 1).shift(-origin);
      Diagnostic misplaced =
          Diagnostic.error(bar, Code.SYNTAX_YAML, "only the first document can hold LLVM IR");
      return new Piece<>(document.length(), List.of(), List.of(misplaced));
    }
    BodyScanner body = bodies.scanner();
    FunctionOutline outline = new FunctionOutline(lines, new Span(content, document.end()), body);
    Layout<Yaml.Entry> properties =
        sections.layOut(origin, outline.sections(), workers, repeatedSections::at);
    List<Diagnostic> problems = properties.problems();
    outline.problems().forEach(problem -> problems.add(problem.shift(-origin)));
    return bodies.function(name(properties), document, properties, problems, body);
  }

  private static String name(Layout<Yaml.Entry> properties) {
    return properties.all(0, Yaml.Entry.class).stream()
        .map(Placed::node)
        .filter(entry -> entry.key().equals("name"))
        .map(entry -> entry.value().text())
        .findFirst()
        .orElse("");
  }
}
