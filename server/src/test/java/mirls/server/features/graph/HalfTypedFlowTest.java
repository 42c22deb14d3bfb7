package mirls.server.features.graph;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import mirls.grammar.file.Language;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.text.Edit;
import mirls.grammar.text.Span;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Analysis;
import mirls.passes.scope.Settings;
import mirls.server.features.PressureHint;
import mirls.server.features.navigation.Occurrences;
import mirls.server.features.navigation.RegisterValue;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Whatever is cut out of a function, its graph, hints and highlights stay within the text. */
class HalfTypedFlowTest {
  private static final String MIR =
      """
      # RUN: llc -mtriple=x86_64 -run-pass=none -o - %s
      name: f
      tracksRegLiveness: true
      stack:
        - { id: 0, type: spill-slot, size: 8, callee-saved-register: $rbx }
      body: |
        bb.0:
          successors: %bb.1(3), %bb.2(1)
          liveins: $rdi:0x3, $rbx
          MOV64mr %stack.0, 1, $noreg, 0, $noreg, killed $rbx :: (store (s64) into %stack.0)
          %0:gr64 = COPY $rdi
          CALL64pcrel32 &g, csr_64, implicit-def $eax
        bb.1:
          %1:gr32 = PHI %0.sub_32bit, %bb.0, %1, %bb.1
          BUNDLE implicit-def $eflags {
            TEST32rr %1, internal $eax, implicit-def $eflags
          }
          JCC_1 %bb.1, 4, implicit $eflags
        bb.2 (landing-pad):
          $rbx = MOV64rm %stack.0, 1, $noreg, 0, $noreg :: (load (s64) from %stack.0)
          RET 0, $rbx
      """;
  private static final String IR =
      """
      define i32 @f(i32 %n) {
        switch i32 %n, label %a [ i32 1, label %"b c" ], !prof !0
      a:
        %i = phi i32 [ 0, %0 ], [ %i, %a ]
        br i1 true, label %a, label %"b c"
        br label %a
      "b c":
        ret i32 %n
      }
      !0 = !{!"branch_weights", i32 1, i32 0}
      """;

  @ParameterizedTest
  @EnumSource(Language.class)
  void nothingFails(Language language) {
    String whole = language == Language.MIR ? MIR : IR;
    Random random = new Random(1);
    int charts = 0;
    for (int round = 0; round < 80; round++) {
      int start = random.nextInt(whole.length());
      int end = Math.min(whole.length(), start + random.nextInt(round % 3 == 0 ? 200 : 12));
      charts += askEverywhere(whole.substring(0, start) + whole.substring(end), language);
    }
    assertThat(charts).isGreaterThan(80);
  }

  private static int askEverywhere(String text, Language language) {
    Analysis analysis = new Analysis(ParsedFile.parse(text, language), Settings.DEFAULT);
    List<Span> spans = new ArrayList<>();
    PressureHint.within(analysis, new Span(0, text.length()), Workers.INLINE)
        .forEach(it -> spans.add(Span.at(it.offset())));
    int charts = 0;
    for (int offset = 0; offset < text.length(); offset += 8) {
      RegisterValue.at(new Occurrences(analysis, Workers.INLINE), offset)
          .ifPresent(value -> value.places().forEach(it -> spans.add(it.span())));
      analysis.describeAt(offset, Workers.INLINE).ifPresent(it -> spans.add(it.span()));
      analysis
          .assistsAt(offset, Workers.INLINE)
          .forEach(it -> Edit.apply(text, it.fix().edits().get()));
      FlowChart chart =
          offset % 64 == 0
              ? FlowChart.at(analysis, offset, List.of(), Workers.INLINE).orElse(null)
              : null;
      if (chart != null) {
        charts++;
        chart.blocks().forEach(it -> spans.addAll(List.of(it.label(), it.span())));
        assertThat(Dot.of(chart, analysis.file().source(), true)).endsWith("}\n");
      }
    }
    assertThat(spans)
        .as(text)
        .allMatch(it -> it.start() >= 0 && it.length() >= 0 && it.end() <= text.length());
    return charts;
  }
}
