package mirls.server.features;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import mirls.grammar.text.Edit;
import org.junit.jupiter.api.Test;

class LineChangesTest {
  private static String randomLines(Random random, int count, int kinds) {
    return random.ints(count, 0, kinds).mapToObj(it -> it + "\n").collect(Collectors.joining());
  }

  @Test
  void theEditsTurnOneTextIntoTheOther() {
    Random random = new Random(1);
    for (int round = 0; round < 500; round++) {
      String before = randomLines(random, random.nextInt(12), 5);
      String after = randomLines(random, random.nextInt(12), 7).strip();

      assertThat(Edit.apply(before, LineChanges.between(before, after, ""))).isEqualTo(after);
    }
  }

  @Test
  void linesThatStayAreNotEdited() {
    assertThat(LineChanges.between("a\nb\nc\nd\n", "b\nx\nd\ne\n", ""))
        .extracting(Edit::replacement)
        .containsExactly("", "x\n", "e\n");
  }

  @Test
  void textsThatDifferTooMuchGetOneEdit() {
    Random random = new Random(2);
    String before = randomLines(random, 20_000, 1000);
    String after = randomLines(random, 20_000, 1000);

    List<Edit> edits = LineChanges.between(before, after, "");

    assertThat(edits).hasSize(1);
    assertThat(Edit.apply(before, edits)).isEqualTo(after);
  }
}
