package mirls.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.regex.Pattern;
import java.util.stream.Stream;
import mirls.grammar.text.Code;
import mirls.server.testing.Repository;
import org.junit.jupiter.api.Test;

class DocumentedCodesTest {
  @Test
  void theManualListsEachCodeOnce() {
    String manual = Repository.read(Repository.ROOT.resolve("docs/diagnostics.md"));

    assertThat(
            Pattern.compile("(?m)^\\| `(\\w+\\.[\\w-]+)`")
                .matcher(manual)
                .results()
                .map(row -> row.group(1)))
        .containsExactlyInAnyOrderElementsOf(Stream.of(Code.values()).map(Code::toString).toList());
  }
}
