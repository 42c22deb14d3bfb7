package mirls.grammar.mir.parse;

import mirls.grammar.text.Form;

import java.util.ArrayList;
import java.util.List;
import mirls.grammar.mir.MachineFunction;
import mirls.grammar.mir.MachineStatement;
import mirls.grammar.mir.Yaml;
import mirls.grammar.syntax.PerThread;
import mirls.grammar.syntax.Repeats;
import mirls.grammar.syntax.Reuse;
import mirls.grammar.text.Change;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Layout;
import mirls.grammar.text.Piece;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import mirls.grammar.text.Workers;

/** Makes machine functions of the bodies in one text, parsing only the lines a change touched. */
public final class BodyReader {
  private final SourceText source;
  private final Workers workers;
  private final Reuse<MachineFunction> functions;
  private final Reuse<MachineStatement> statements;
  private final Repeats<Piece<MachineStatement>> repeatedLines;

  /** The change leads from the text of the previous functions to this one. */
  public BodyReader(
      SourceText source, Layout<MachineFunction> previous, Change change, Workers workers) {
    this.source = source;
    this.workers = workers;
    this.functions = Reuse.of(previous, change);
    this.statements = Reuse.within(previous, change, MachineFunction::body);
    PerThread<MirPieces> pieces = new PerThread<>(() -> new MirPieces(source.content()));
    this.repeatedLines = new Repeats<>(source.content(), span -> pieces.get().line(span));
  }

  /** The function that is only a body: whole lines, indented in any way, with no YAML. */
  public Piece<MachineFunction> function(String name, Span lines) {
    BodyScanner scanner = scanner();
    scanner.scan(source.lineOf(lines.start()), source.lineOf(lines.end() - 1) + 1);
    return function(name, lines, Layout.empty(), List.of(), scanner);
  }

  BodyScanner scanner() {
    return new BodyScanner(source, statements);
  }

  /** The properties, and the problems outside the body, count from the start of the span. */
  Piece<MachineFunction> function(
      String name,
      Span span,
      Layout<Yaml.Entry> properties,
      List<Diagnostic> problemsOutside,
      BodyScanner scanned) {
    Layout<MachineStatement> body =
        scanned.borders().layOut(span.start(), workers, repeatedLines::at);
    List<Diagnostic> problems = new ArrayList<>(problemsOutside);
    problems.addAll(body.problems());
    if (!keepsItsSoundStructure(span, body)) {
      problems.addAll(BodyStructure.problems(body));
    }
    MachineFunction function = new MachineFunction(span.length(), name, properties, body);
    List<Form.Use> forms = properties.firstForms(); forms.addAll(body.firstForms()); return new Piece<>(span.length(), List.of(function), problems, forms);
  }

  private boolean keepsItsSoundStructure(Span span, Layout<MachineStatement> body) {
    return functions
        .startingLike(new Span(span.start(), span.start() + 1))
        .filter(old -> old.problems().isEmpty())
        .filter(old -> BodyStructure.isAlike(old.nodes().get(0).body(), body))
        .isPresent();
  }
}
