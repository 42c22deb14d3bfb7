package mirls.server.setup;

import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mirls.server.toolchain.Demangler;

/**
 * Keeps what a demangler has answered. A name is asked about once, and whoever wants it waits only
 * while its batch is young, so a program that hangs holds up no more than the first requests.
 */
public final class DemangledNames {
  private static final int MOST_KEPT = 200_000;

  /**
   * Names that went to the demangler together. The last future ends at the latest when patience
   * does.
   */
  private record Batch(
      CompletableFuture<Map<String, String>> answer, CompletableFuture<?> awaited) {}

  private final Demangler demangler;
  private final Executor processes;
  private final Duration patience;
  private final Map<String, Batch> batches = new HashMap<>();

  public DemangledNames(Demangler demangler, Executor processes, Duration patience) {
    this.demangler = demangler;
    this.processes = processes;
    this.patience = patience;
  }

  /**
   * The readable forms that are known by then.
   *
   * @param neighbours names that go along if a program has to start anyway
   */
  public Map<String, String> of(
      Collection<String> symbols, Supplier<Collection<String>> neighbours) {
    Map<String, String> known = new HashMap<>();
    batchesOf(symbols, neighbours)
        .forEach(
            (symbol, batch) -> {
              batch.awaited.join();
              Optional.ofNullable(batch.answer.getNow(Map.of()).get(symbol))
                  .ifPresent(readable -> known.put(symbol, readable));
            });
    return known;
  }

  private synchronized Map<String, Batch> batchesOf(
      Collection<String> symbols, Supplier<Collection<String>> neighbours) {
    if (!batches.keySet().containsAll(symbols)) {
      if (batches.size() > MOST_KEPT) {
        batches.clear();
      }
      start(
          Stream.concat(symbols.stream(), neighbours.get().stream())
              .filter(symbol -> !batches.containsKey(symbol))
              .distinct()
              .toList());
    }
    return symbols.stream().distinct().collect(Collectors.toMap(symbol -> symbol, batches::get));
  }

  private void start(List<String> symbols) {
    CompletableFuture<Map<String, String>> answer =
        CompletableFuture.supplyAsync(() -> demangler.demangle(symbols), processes);
    Batch batch =
        new Batch(
            answer,
            answer.copy().completeOnTimeout(Map.of(), patience.toMillis(), TimeUnit.MILLISECONDS));
    symbols.forEach(symbol -> batches.put(symbol, batch));
  }
}
