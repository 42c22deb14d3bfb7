package mirls.server.features;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import mirls.grammar.file.Language;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.file.ParsedModule;
import mirls.grammar.ir.IrModule;
import mirls.grammar.lit.Part;
import mirls.grammar.lit.RunLine;
import mirls.grammar.mir.MachineFunction;
import mirls.grammar.mir.MirModule;
import mirls.grammar.mir.parse.BodyReader;
import mirls.grammar.text.Change;
import mirls.grammar.text.Layout;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Analysis;
import mirls.passes.analysis.Report;
import mirls.passes.scope.Settings;
import mirls.server.features.navigation.Occurrences;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;

/** Checks and features need no YAML around a body, so a section of a dump can hold one. */
class BodyWithoutYamlTest {
  private static final String TEXT =
      """
      # RUN: llc -mtriple=x86_64
      bb.0:
        %0:gr32 = MOV32ri 1
        %1:gr32 = MOV32rx %0
      """;

  private final Analysis analysis = analyse();

  private static Analysis analyse() {
    SourceText source = new SourceText(TEXT);
    Span body = new Span(TEXT.indexOf("bb.0"), TEXT.length());
    BodyReader reader =
        new BodyReader(source, Layout.empty(), new Change(0, 0, TEXT.length()), Workers.INLINE);
    Layout.Builder<MachineFunction> functions = new Layout.Builder<>(1);
    functions.add(body.start(), reader.function("f", body));
    ParsedModule section =
        new ParsedModule.Mir(
            new Part("", body, true),
            new MirModule(IrModule.EMPTY, false, functions.build(), List.of()));
    return new Analysis(
        new ParsedFile(source, Language.MIR, RunLine.all(source), List.of(section), null),
        Settings.DEFAULT);
  }

  @Test
  void itIsChecked() {
    assertThat(analysis.check(Report.NONE, Workers.INLINE, Assertions::fail).diagnostics())
        .map(it -> analysis.file().source().slice(it.span()))
        .containsExactly("MOV32rx");
  }

  @Test
  void itsRegistersAreFound() {
    Occurrences occurrences = new Occurrences(analysis, Workers.INLINE);
    assertThat(occurrences.like(occurrences.at(TEXT.lastIndexOf("%0")).orElseThrow()))
        .map(it -> it.span().start())
        .containsExactly(TEXT.indexOf("%0"), TEXT.lastIndexOf("%0"));
  }
}
