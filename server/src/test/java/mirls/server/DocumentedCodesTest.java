package mirls.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mirls.server.testing.Repository;
import org.junit.jupiter.api.Test;

class DocumentedCodesTest {
  private static final String CODE =
      "((?:syntax|mir|ir|statepoint|fold|gep|hoist|lit|llvm|limit)\\.[a-z-]+)";

  /** A setting and an intrinsic. */
  private static final Set<String> LOOK_ALIKES = Set.of("hoist.gep", "llvm.gcroot");

  @Test
  void theManualListsEachCodeOfTheSourcesOnce() throws IOException {
    Set<String> used = new TreeSet<>();
    for (String module : List.of("grammar", "passes", "server")) {
      try (Stream<Path> files = Files.walk(Repository.ROOT.resolve(module + "/src/main/java"))) {
        files
            .filter(Files::isRegularFile)
            .forEach(file -> used.addAll(codesIn(file, '"' + CODE + '"')));
      }
    }
    used.removeAll(LOOK_ALIKES);

    assertThat(codesIn(Repository.ROOT.resolve("docs/diagnostics.md"), "(?m)^\\| `" + CODE + '`'))
        .isNotEmpty()
        .containsExactlyInAnyOrderElementsOf(used);
  }

  private static List<String> codesIn(Path file, String pattern) {
    return Pattern.compile(pattern)
        .matcher(Repository.read(file))
        .results()
        .map(match -> match.group(1))
        .toList();
  }
}
