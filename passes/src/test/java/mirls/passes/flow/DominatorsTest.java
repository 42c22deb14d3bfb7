package mirls.passes.flow;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class DominatorsTest {
  @Property(tries = 300, seed = "3")
  void aBlockDominatesWhatCannotBeReachedWithoutIt(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 12) int size) {
    Random random = new Random(seed);
    List<List<Integer>> edges =
        Stream.generate(() -> random.ints(random.nextInt(4), 0, size).boxed().toList())
            .limit(size)
            .toList();
    Dominators dominators = new Graph(edges).dominators();

    for (int above = 0; above < size; above++) {
      List<List<Integer>> cut = new ArrayList<>(edges);
      cut.set(above, List.of());
      Graph without = new Graph(cut);
      for (int below = 0; below < size; below++) {
        assertThat(dominators.dominates(above, below))
            .isEqualTo(above == below || !without.isReachable(below));
      }
    }
  }

  @Property(tries = 100, seed = "4")
  void theCommonDominatorIsTheLowestAboveBoth(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 80) int size) {
    Random random = new Random(seed);
    List<List<Integer>> edges = Stream.<List<Integer>>generate(ArrayList::new).limit(size).toList();
    for (int block = 1; block < size; block++) {
      edges.get(Math.max(0, block - 1 - random.nextInt(3))).add(block);
    }
    Dominators dominators = new Graph(edges).dominators();
    int first = random.nextInt(size);
    for (int second = 0; second < size; second++) {
      int lowest = first;
      while (!dominators.dominates(lowest, second)) {
        lowest = dominators.parent(lowest);
      }
      assertThat(dominators.commonDominator(first, second)).isEqualTo(lowest);
    }
  }
}
