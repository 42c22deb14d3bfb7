package mirls.grammar.mir.parse;

import static org.assertj.core.api.Assertions.assertThat;

import mirls.grammar.file.Language;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.mir.MachineFunction;
import mirls.grammar.mir.MachineStatement;
import mirls.grammar.text.Change;
import mirls.grammar.text.Layout;
import mirls.grammar.text.Piece;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import mirls.grammar.text.Workers;
import org.junit.jupiter.api.Test;

class BodyReaderTest {
  private static final String ABOVE = "any text: [\n";
  private static final String BELOW = "and more of it\n";
  private static final String BODY =
      """
      bb.0.entry:
      \tsuccessors: %bb.1
        ; a comment

        %0:gr32 = MOV32ri 1 /* over
        two lines */
      bb.1:
        RET 0, %0
      """;

  @Test
  void aBodyOnItsOwnHasTheStatementsThatItHasInYaml() {
    Piece<MachineFunction> alone = read(BODY);
    MachineFunction function = alone.nodes().get(0);
    MachineFunction inYaml =
        ParsedFile.parse("name: f\nbody: |\n" + BODY.indent(2), Language.MIR)
            .modules()
            .get(0)
            .machineFunctions()
            .piece(0)
            .nodes()
            .get(0);
    assertThat(alone.problems()).isEmpty();
    assertThat(function.name()).isEqualTo(inYaml.name());
    assertThat(function.body().all(ABOVE.length(), MachineStatement.class))
        .map(it -> (ABOVE + BODY).substring(it.span().start(), it.span().end()))
        .containsExactly(
            "bb.0.entry:", "successors: %bb.1", "%0:gr32 = MOV32ri 1", "bb.1:", "RET 0, %0");
    for (int index = 0; index < inYaml.body().size(); index++) {
      assertThat(function.body().piece(index)).isEqualTo(inYaml.body().piece(index));
    }
  }

  @Test
  void itsLinesAndItsStructureAreChecked() {
    String body = "NOOP\nbb.0:\n  RET 0 =\n";
    assertThat(read(body).problems())
        .map(problem -> body.substring(problem.span().start(), problem.span().end()))
        .containsExactlyInAnyOrder("NOOP", "=");
  }

  @Test
  void anEditKeepsEveryOtherStatement() {
    Piece<MachineFunction> before = read(BODY);
    Layout.Builder<MachineFunction> previous = new Layout.Builder<>(1);
    previous.add(ABOVE.length(), before);
    int at = (ABOVE + BODY).indexOf("ri 1") + 3;
    String edited = BODY.replace("ri 1", "ri 21");
    Piece<MachineFunction> after = read(edited, previous.build(), new Change(at, at, at + 1));

    Layout<MachineStatement> old = before.nodes().get(0).body();
    assertThat(after).isEqualTo(read(edited));
    assertThat(after.nodes().get(0).body().firstUnshared(old, 0)).isEqualTo(2);
    assertThat(after.nodes().get(0).body().sharedTail(old)).isEqualTo(2);
  }

  private static Piece<MachineFunction> read(String body) {
    return read(body, Layout.empty(), new Change(0, 0, (ABOVE + body + BELOW).length()));
  }

  private static Piece<MachineFunction> read(
      String body, Layout<MachineFunction> previous, Change change) {
    return new BodyReader(new SourceText(ABOVE + body + BELOW), previous, change, Workers.INLINE)
        .function("f", new Span(0, body.length()).shift(ABOVE.length()));
  }
}
