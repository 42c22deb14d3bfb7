package mirls.passes.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import mirls.grammar.file.Language;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.passes.testing.Checked;
import mirls.passes.testing.Llvm;
import org.junit.jupiter.api.Test;

class ByteOrderMarkTest {
  private static final String MARK = "\uFEFF";

  @Test
  void warnsWhereLlvmRejectsIt() {
    String text = MARK + "declare void @f()\n";
    assertThat(Checked.of(text, Language.IR).faults())
        .extracting(Diagnostic::code, Diagnostic::isError)
        .containsExactly(tuple(Code.SYNTAX_BYTE_ORDER_MARK, false));
    assertThat(Llvm.verify(text, Language.IR).accepted()).isFalse();
  }

  @Test
  void saysNothingWhereTheParserOfIrNeverSeesIt() {
    String split = MARK + "; RUN: split-file %s %t\n;--- a.ll\ndeclare void @f()\n";
    assertThat(Checked.of(split, Language.IR).faults()).isEmpty();
    assertThat(Checked.of(MARK + "name: f\nbody: |\n  bb.0:\n", Language.MIR).faults()).isEmpty();
  }
}
