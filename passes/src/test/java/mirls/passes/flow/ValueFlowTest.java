package mirls.passes.flow;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mirls.grammar.file.Language;
import mirls.grammar.mir.RegisterFlag;
import mirls.grammar.text.Span;
import mirls.grammar.text.Workers;
import mirls.passes.scope.IrScope;
import mirls.passes.scope.MirScope;
import mirls.passes.scope.Scope;
import mirls.passes.testing.Checked;
import mirls.passes.testing.Llvm;
import org.junit.jupiter.api.Test;

class ValueFlowTest {
  private static final String LOOP_IR =
"""
define i32 @f(i32 %n, i32 %unused) {
entry:
  %step = add i32 %n, 1
  br label %loop
loop:
  %i = phi i32 [ %n, %entry ], [ %next, %loop ]
  %next = add i32 %i, %step
  %done = icmp eq i32 %next, 0
  br i1 %done, label %exit, label %loop
exit:
  ret i32 %next
}
""";

  private static final String LOOP_MIR =
"""
# RUN: llc -mtriple=x86_64
name: f
tracksRegLiveness: true
body: |
  bb.0:
    liveins: $edi
    %0:gr32 = COPY $edi
    %1:gr32 = INC32r %0, implicit-def $eflags
    %4:gr32 = NEG32r %1, implicit-def $eflags
  bb.1:
    %2:gr32 = PHI %0, %bb.0, %3, %bb.1
    %3:gr32 = ADD32rr %2, %1, implicit-def $eflags
    %5:gr32 = NOT32r %3
    CMP32rr %5, %4, implicit-def $eflags
    JCC_1 %bb.1, 5, implicit $eflags
  bb.2:
    %6:gr32 = ADD32rr %5, %1, implicit-def $eflags
    %7:gr32 = ADD32rr %6, %1, implicit-def $eflags
    $eax = COPY %7
    RET 0, $eax
""";

  @Test
  void aPhiReadsAtTheEndOfItsPredecessor() {
    IrFlow flow = IrFlow.of((IrScope) scopeOf(LOOP_IR, Language.IR));
    assertThat(liveAfter(flow, flow.sites().get(0))).containsExactly("%n", "%step");
    assertThat(liveAfter(flow, Point.startOf(1))).containsExactly("%step");
    assertThat(liveAfter(flow, Point.startOf(2))).containsExactly("%next");
    assertThat(flow.value("%next").reaching(flow.sites().get(2)))
        .containsExactly(flow.sites().get(3));
    assertThat(flow.value("%next").isDefinedAt(flow.sites().get(2))).isFalse();
    assertThat(flow.value("%n").isDefinedAt(flow.sites().get(0))).isTrue();
  }

  @Test
  void aRegisterIsDeadWhereLlvmKillsIt() {
    Llvm.Result marked =
        Llvm.run(LOOP_MIR, "llc-22", "-x=mir", "-mtriple=x86_64", "-run-pass=livevars", "-o", "-");
    assertThat(marked.accepted()).as(marked.errors()).isTrue();
    MirFlow flow = MirFlow.of((MirScope) scopeOf(marked.output(), Language.MIR));
    List<Mention> reads =
        flow.virtualRegisters().values().stream()
            .flatMap(it -> it.mentions().stream())
            .filter(it -> it.isRead() && !it.site().isPhi())
            .toList();
    assertThat(reads)
        .extracting(it -> it.register().has(RegisterFlag.KILLED))
        .contains(true, false);
    for (Mention read : reads) {
      assertThat(flow.value(read.register().name()).isLiveAfter(read.site()))
          .as("%s on %s", read.register().name(), read.site().opcode())
          .isEqualTo(!read.register().has(RegisterFlag.KILLED));
    }
  }

  @Test
  void agreesWithAWalkFromEachDefinition() {
    Random random = new Random(12);
    for (int round = 0; round < 300; round++) {
      int size = 1 + random.nextInt(7);
      Graph graph =
          new Graph(
              Stream.generate(() -> random.ints(random.nextInt(3), 0, size).boxed().toList())
                  .limit(size)
                  .toList());
      List<Point> all =
          IntStream.range(0, 3 * size)
              .<Point>mapToObj(it -> new Point.Border(it / 3, it % 3))
              .toList();
      List<Point> definitions = all.stream().filter(unused -> random.nextInt(5) == 0).toList();
      List<Point> reads = all.stream().filter(unused -> random.nextInt(5) == 0).toList();
      ValueFlow value = new ValueFlow(graph, definitions, reads);
      for (Point point : all) {
        assertThat(value.reaching(point))
            .as("%s in %s", point, round)
            .isEqualTo(
                definitions.stream().filter(it -> onward(value, it).contains(point)).toList());
        assertThat(value.isDefinedAt(point))
            .isEqualTo(!onward(value, Point.startOf(0)).contains(point));
        assertThat(value.isLiveAfter(point))
            .isEqualTo(reads.stream().anyMatch(onward(value, point)::contains));
      }
    }
  }

  /** The points that can follow one, up to and with the next definition. */
  private static Set<Point> onward(ValueFlow value, Point start) {
    Set<Point> seen = new HashSet<>();
    Deque<Point> open = new ArrayDeque<>(List.of(start));
    while (!open.isEmpty()) {
      Point at = open.pop();
      Stream<Point> next =
          at.position() < 2
              ? Stream.of(new Point.Border(at.block(), at.position() + 1))
              : value.graph().successors(at.block()).stream().map(it -> new Point.Border(it, 0));
      next.filter(it -> seen.add(it) && !value.definitions().contains(it)).forEach(open::push);
    }
    return seen;
  }

  private static List<String> liveAfter(IrFlow flow, Point point) {
    return flow.locals().stream()
        .map(Local::name)
        .filter(name -> flow.value(name).isLiveAfter(point))
        .toList();
  }

  private static Scope scopeOf(String text, Language language) {
    return Checked.of(text, language)
        .analysis()
        .scopes(new Span(0, text.length()), Workers.INLINE)
        .reduce((earlier, later) -> later)
        .orElseThrow();
  }
}
