package mirls.passes.roles.ir;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import mirls.grammar.file.Language;
import mirls.grammar.text.Span;
import mirls.grammar.text.Workers;
import mirls.passes.testing.Checked;
import org.junit.jupiter.api.Test;

class FunctionHeaderTest {
  private static final String MODULE =
"""
declare cc 10 void @declared() cold
define internal fastcc void @defined() #0 gc "erlang" {
  ret void
}
attributes #0 = { nounwind "frame-pointer"="all" }
""";

  @Test
  void aDeclarationAndADefinitionHaveOne() {
    List<FunctionHeader> headers = headersIn(MODULE, Language.IR);
    assertThat(headers).extracting(FunctionHeader::convention).containsExactly("cc", "fastcc");
    assertThat(headers).extracting(it -> it.has("cold")).containsExactly(true, false);
    assertThat(headers).extracting(it -> it.has("\"frame-pointer\"")).containsExactly(false, true);
    assertThat(headers).extracting(it -> it.collector().isPresent()).containsExactly(false, true);
  }

  @Test
  void aMachineFunctionHasThatOfItsIrFunction() {
    String mir =
        "--- |\n  define void @f() cold {\n    ret void\n  }\n...\n---\nname: f\nbody: |\n  bb.0:\n";
    assertThat(headersIn(mir, Language.MIR))
        .hasSize(2)
        .allMatch(it -> it.has("cold") && it.convention().equals("ccc"));
  }

  private static List<FunctionHeader> headersIn(String text, Language language) {
    return Checked.of(text, language)
        .analysis()
        .scopes(new Span(0, text.length()), Workers.INLINE)
        .flatMap(scope -> FunctionHeader.of(scope).stream())
        .toList();
  }
}
