package mirls.passes.tables;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import mirls.grammar.file.Language;
import mirls.grammar.file.ParsedFile;
import org.junit.jupiter.api.Test;

class PartCommandsTest {
  @Test
  void aPartGetsTheLinesThatNameItOnceEach() {
    ParsedFile file =
        ParsedFile.parse(
            """
        ; RUN: split-file %s %t
        ; RUN: llc %t/a.ll %t/a.ll
        ; RUN: llc <a.ll
        ; RUN: llc %t/aa.ll
        ; RUN: llc %t/sub/a.ll
        ;--- a.ll
        ;--- aa.ll
        ;--- sub/a.ll
        ;--- unread.ll
        """,
            Language.IR);
    PartCommands commands = new PartCommands(file);
    assertThat(file.modules())
        .map(module -> commands.of(module).stream().map(file.runLines()::indexOf).toList())
        .containsExactly(List.of(1, 2, 4), List.of(3), List.of(4), List.of());
  }
}
