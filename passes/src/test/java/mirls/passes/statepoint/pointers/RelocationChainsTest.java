package mirls.passes.statepoint.pointers;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mirls.grammar.file.Language;
import mirls.grammar.text.Workers;
import mirls.passes.testing.Checked;
import org.junit.jupiter.api.Test;

class RelocationChainsTest {
  private static final String HEADER =
      "define void @f(ptr addrspace(1) %p0, ptr addrspace(1) %q, i1 %c) gc \"coreclr\" {\nentry:\n";

  @Test
  void goesThroughPhis() {
    String text =
        HEADER
            + "br label %loop\nloop:\n%p1 = phi ptr addrspace(1) [ %p0, %entry ], [ %p2, %loop ]\n"
            + step(2)
            + "br label %loop\n}\n";
    assertThat(chain(text, "%p1 = "))
        .containsExactly("%p1 merges %p0, %p2\n%p2 is %p1 after %t2\nOriginal: %p0\nBase: %p0");
  }

  @Test
  void aPhiOfDifferentPointersNamesEach() {
    String text =
        HEADER
            + "br i1 %c, label %arm, label %join\narm:\n"
            + step(1)
            + "br label %join\njoin:\n%m = phi ptr addrspace(1) [ %q, %entry ], [ %p1, %arm ]\nret void\n}\n";
    assertThat(chain(text, "%m = "))
        .containsExactly("%m merges %q, %p1\n%p1 is %p0 after %t1\nOriginal: %q, %p0");
  }

  @Test
  void aLongChainIsCutAndAnOriginalHasNone() {
    String text =
        IntStream.rangeClosed(1, 40)
            .mapToObj(RelocationChainsTest::step)
            .collect(Collectors.joining("", HEADER, "ret void\n}\n"));
    assertThat(chain(text, "%p40 = ").get(0).lines())
        .hasSize(8)
        .startsWith("%p40 is %p39 after %t40")
        .endsWith("… 35 more steps", "%p1 is %p0 after %t1", "Original: %p0", "Base: %p0");
    assertThat(chain(text, "%p0) ]")).isEmpty();
  }

  private static String step(int number) {
    return """
        %%t%1$s = call %3$s [ "gc-live"(ptr addrspace(1) %%p%2$s) ]
        %%p%1$s = call ptr addrspace(1) @llvm.experimental.gc.relocate.p1(token %%t%1$s, i32 0, i32 0)
        """
        .formatted(number, number - 1, RandomGcFunction.STATEPOINT);
  }

  private static List<String> chain(String function, String cursor) {
    String text = RandomGcFunction.DECLARATIONS + function;
    Checked checked = Checked.of(text, Language.IR);
    assertThat(checked.faults()).isEmpty();
    return checked.analysis().notesAt(text.indexOf(cursor) + 1, Workers.INLINE).stream()
        .filter(note -> note.contains("Original"))
        .toList();
  }
}
