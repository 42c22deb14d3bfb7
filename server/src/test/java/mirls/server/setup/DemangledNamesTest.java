package mirls.server.setup;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import mirls.server.testing.Tools;
import mirls.server.toolchain.Demangler;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class DemangledNamesTest {
  @TempDir Path tools;

  @Test
  @Timeout(30)
  void aLateAnswerHoldsNobodyUpAndServesLaterRequests() throws IOException {
    Tools.mock(tools, "c++filt", "sed s/_Z/read/");
    List<Runnable> waiting = new ArrayList<>();
    DemangledNames names =
        new DemangledNames(
            new Demangler(Optional.empty(), tools.toString()), waiting::add, Duration.ofMillis(10));

    assertThat(names.of(List.of("_Za"), () -> List.of("_Za", "_Zb"))).isEmpty();
    assertThat(names.of(List.of("_Zb"), List::of)).isEmpty();
    assertThat(waiting).hasSize(1);

    waiting.get(0).run();
    assertThat(names.of(List.of("_Za", "_Zb"), List::of))
        .isEqualTo(Map.of("_Za", "reada", "_Zb", "readb"));
    assertThat(waiting).hasSize(1);
  }
}
