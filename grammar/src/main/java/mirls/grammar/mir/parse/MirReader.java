package mirls.grammar.mir.parse;

import java.util.ArrayList;
import java.util.List;
import mirls.grammar.ir.IrModule;
import mirls.grammar.ir.parse.IrReader;
import mirls.grammar.mir.MachineFunction;
import mirls.grammar.mir.MachineStatement;
import mirls.grammar.mir.MirModule;
import mirls.grammar.mir.Yaml;
import mirls.grammar.syntax.PerThread;
import mirls.grammar.syntax.Repeats;
import mirls.grammar.syntax.Reuse;
import mirls.grammar.text.Change;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Layout;
import mirls.grammar.text.Piece;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import mirls.grammar.text.Workers;

/** Reads a range of text as a MIR module, parsing only what a change touched. */
public final class MirReader {
  private final SourceText source;
  private final YamlLines lines;
  private final Workers workers;
  private final Reuse<MachineFunction> functions;
  private final Reuse<Yaml.Entry> sections;
  private final Reuse<MachineStatement> statements;
  private final PerThread<MirPieces> pieces;
  private final Repeats<Piece<Yaml.Entry>> repeatedSections;
  private final Repeats<Piece<MachineStatement>> repeatedLines;

  private MirReader(
      SourceText source, Layout<MachineFunction> old, Change change, Workers workers) {
    this.source = source;
    this.lines = new YamlLines(source);
    this.workers = workers;
    this.functions = Reuse.of(old, change);
    this.sections = Reuse.within(old, change, MachineFunction::properties);
    this.statements = Reuse.within(old, change, MachineFunction::body);
    this.pieces = new PerThread<>(() -> new MirPieces(source.content()));
    this.repeatedSections = new Repeats<>(source.content(), this::section);
    this.repeatedLines = new Repeats<>(source.content(), span -> pieces.get().line(span));
  }

  /**
   * The range is whole lines. The change leads from the text of the previous module to this one.
   */
  public static MirModule read(
      SourceText source, Span range, MirModule previous, Change change, Workers workers) {
    MirReader reader = new MirReader(source, previous.functions(), change, workers);
    List<Span> documents = reader.documents(range);
    if (documents.isEmpty()
        || !reader.lines.opensBlockScalar(reader.contentStart(documents.get(0)))) {
      return new MirModule(IrModule.EMPTY, false, reader.functions(documents), List.of());
    }
    BlockScalar block = reader.embeddedIr(documents.get(0));
    Span irRange = new Span(source.lineStart(block.firstLine()), source.lineStart(block.endLine()));
    IrModule ir = IrReader.read(source.content(), irRange, previous.ir(), change, workers);
    documents.set(0, new Span(irRange.end(), documents.get(0).end()));
    documents.removeIf(document -> reader.contentStart(document) >= document.end());
    return new MirModule(ir, true, reader.functions(documents), block.problems());
  }

  /**
   * LLVM starts a document at either marker and skips the empty ones. Each span starts with the
   * marker or line break before its content, which decides how that is indented.
   */
  private List<Span> documents(Span range) {
    List<Span> documents = new ArrayList<>();
    int start = range.start();
    int endLine = source.lineOf(range.end() - 1) + 1;
    for (int line = source.lineOf(start); line <= endLine; line++) {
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
    return plain != null ? new Piece<>(text.length(), plain, List.of()) : YamlSection.parse(text);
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
    FunctionOutline outline =
        new FunctionOutline(lines, new Span(content, document.end()), statements);
    Layout<Yaml.Entry> properties =
        sections.layOut(origin, outline.sections(), workers, repeatedSections::at);
    Layout<MachineStatement> body = outline.bodyLines().layOut(origin, workers, repeatedLines::at);
    List<Diagnostic> problems = properties.problems();
    outline.problems().forEach(problem -> problems.add(problem.shift(-origin)));
    problems.addAll(body.problems());
    if (!keepsItsSoundStructure(document, body)) {
      problems.addAll(BodyStructure.problems(body));
    }
    MachineFunction function = new MachineFunction(document.length(), properties, body);
    return new Piece<>(document.length(), List.of(function), problems);
  }

  private boolean keepsItsSoundStructure(Span document, Layout<MachineStatement> body) {
    return functions
        .startingLike(new Span(document.start(), document.start() + 1))
        .filter(old -> old.problems().isEmpty())
        .filter(old -> BodyStructure.isAlike(old.nodes().get(0).body(), body))
        .isPresent();
  }
}
