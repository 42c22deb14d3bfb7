package mirls.server.features.navigation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import mirls.grammar.file.Language;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.text.Edit;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Analysis;
import mirls.passes.scope.Settings;

/** A text in which {@code ‸} marks the cursor. */
record Marked(String text, int cursor, Language language) {
  static final String MIR =
      """
      --- |
        target triple = "x86_64-unknown-linux-gnu"
        @table = global ptr blockaddress(@f, %loop)
        declare void @g()
        define void @f(ptr %p) {
        entry:
          %slot = alloca i32
          br label %loop
        loop:
          br label %loop ; %loop stays
        }
      ...
      ---
      name: f
      registers:
        - { id: 0, class: gr64 }
      liveins:
        - { reg: '$rdi', virtual-reg: '%0' }
      stack:
        - { id: 0, name: slot, size: 4 }
      body: |
        bb.0.entry:
          liveins: $rdi
          %0 = COPY $rdi
          %low:gr32 = COPY %0.sub_32bit
          MOV32mr %stack.0.slot, 1, $noreg, 0, $noreg, %low :: (store (s32) into %ir.slot)
        bb.1.loop (ir-block-address-taken %ir-block.loop):
          $eax = MOV32rm %0, 1, $noreg, 0, $noreg :: (load (s32) from %ir.p)
          CALL64pcrel32 @g, csr_64, implicit $rax
          JMP_1 %bb.1.loop
      ...
      """;

  static Marked of(String marked) {
    String text = marked.replace("‸", "");
    return new Marked(text, marked.indexOf('‸'), Language.of("", text));
  }

  /** The text with the cursor where a marked excerpt of it first occurs. */
  static Marked in(String text, String excerpt) {
    assertThat(text).contains(excerpt.replace("‸", ""));
    return new Marked(
        text, text.indexOf(excerpt.replace("‸", "")) + excerpt.indexOf('‸'), Language.of("", text));
  }

  Analysis analysis() {
    return new Analysis(ParsedFile.parse(text, language), Settings.DEFAULT);
  }

  Occurrences occurrences() {
    return new Occurrences(analysis(), Workers.INLINE);
  }

  String renamed(String name) {
    return Edit.apply(text, new Rename(occurrences()).to(cursor, name).edits());
  }

  /** Each span as its line number and text. */
  List<String> show(List<Span> spans) {
    SourceText source = new SourceText(text);
    return spans.stream()
        .map(span -> (source.lineOf(span.start()) + 1) + ":" + source.slice(span))
        .toList();
  }
}
