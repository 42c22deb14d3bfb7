package mirls.grammar.ir.parse;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import mirls.grammar.syntax.Reuse;
import mirls.grammar.text.Edit;
import mirls.grammar.text.Span;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each case is a text with its pieces in angle quotes. */
class BorderScannerTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "«@a = global i8 0» ; @b = \"\n«@c = global\n  i8 0»",
        "«@s = constant [3 x i8] c\"a\n;\"»\n/* @b = global i8 0\n*/ «!0 = !{\n!1\n}»",
        "«define { i8 } @f() prefix { i8 } { i8 1 } {» «ret void» }",
        "«define void @f()\n{»\n«a:» «br label %a»\n«\"b c\":»\n«ret void»\n}",
        "«define void @f() {»\n«switch i8 0, label %a [\n  i8 1, label %b\n]»\n«%x =\n  tail\n  call i8 @g()»\n}",
        "«define void @f() {»\n«store ptr\n  getelementptr inbounds (i8, ptr @g, i64 1), ptr @h»\n«frob i8 1»\n}",
        "«define void @f() {»\n«call void @g(»\n«ret void»\n«define void @g() {»\n}",
        "«@s = global [1 x i8] c\"a»\n«define void @f() \"x\" {»\n}",
        "«@a = global i8 0» «define void @f() {»}"
      })
  void findsThePieces(String marked) {
    String text = marked.replaceAll("[«»]", "");
    BorderScanner scanner = new BorderScanner(text, text.length(), Reuse.none());
    List<Span> pieces = new ArrayList<>();
    for (int next = scanner.skipTrivia(0); next < text.length(); ) {
      EntityBorders entity = scanner.entityAt(next);
      pieces.add(entity.header() == null ? entity.span() : entity.header());
      pieces.addAll(entity.statements().scanned());
      next = scanner.skipTrivia(entity.span().end());
    }
    List<Edit> marks =
        pieces.stream()
            .map(
                span ->
                    new Edit(span, "«" + text.substring(span.start(), span.end()) + "»", "mark"))
            .toList();
    assertThat(Edit.apply(text, marks)).isEqualTo(marked);
  }
}
