package mirls.server.workspace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Phaser;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import mirls.grammar.text.Workers;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class WorkerPoolTest {
  private static final List<Integer> MANY = IntStream.range(0, 10_007).boxed().toList();

  private final WorkerPool pool = new WorkerPool(4);

  @Test
  void nestedJobsKeepTheirOrder() {
    Workers workers = pool.workers();
    assertThat(workers.map(MANY, outer -> workers.map(List.of(0, outer, 0), inner -> inner).get(1)))
        .isEqualTo(MANY);
  }

  @Test
  void jobsRunAtTheSameTime() {
    Phaser meeting = new Phaser(2);
    assertThat(pool.workers().map(List.of(1, 2), item -> meeting.arriveAndAwaitAdvance()))
        .containsExactly(1, 1);
  }

  @Test
  void cancellingSkipsTheRest() {
    AtomicInteger done = new AtomicInteger();
    Workers workers = pool.workers(() -> done.get() >= 100);
    assertThatThrownBy(() -> workers.map(MANY, item -> done.incrementAndGet()))
        .isInstanceOf(CancellationException.class);
    assertThat(done.get()).isLessThan(110);
  }

  @Test
  void aFailureReachesTheCallerAsItIs() {
    assertThatThrownBy(() -> pool.workers().map(MANY, item -> 1 / (item - 9_000)))
        .isExactlyInstanceOf(ArithmeticException.class);
  }
}
