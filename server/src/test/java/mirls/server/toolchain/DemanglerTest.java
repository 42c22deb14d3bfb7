package mirls.server.toolchain;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import mirls.server.testing.Tools;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DemanglerTest {
  @TempDir Path folder;

  @Test
  void llvmReadsCxxAndRustAndLeavesTheRest() throws IOException {
    Demangler demangler = new Demangler(Optional.of(Toolchain.in(Tools.llvm())), "");
    assertThat(
            demangler.demangle(
                List.of(
                    "_Zbad",
                    "_ZN3geo4areaEi",
                    "_Z1f v\n_Z1gv",
                    "__Z1hv",
                    "_RNvCs15kBYyAo9fc_5shape4area",
                    "?f@@YAXXZ")))
        .isEqualTo(
            Map.of(
                "_ZN3geo4areaEi",
                "geo::area(int)",
                "__Z1hv",
                "h()",
                "_RNvCs15kBYyAo9fc_5shape4area",
                "shape::area"));
  }

  @Test
  void theUsersLlvmComesFirstThenTheNewestOnThePathThenGnus() throws IOException {
    Path own = Tools.mock(folder.resolve("own"), "llvm-cxxfilt", "echo own");
    Path gnu = Tools.mock(folder.resolve("gnu"), "c++filt", "echo gnu");
    Path numbered = Tools.mock(folder.resolve("numbered"), "llvm-cxxfilt-9", "echo 9");
    Tools.mock(numbered, "llvm-cxxfilt-19", "echo 19");
    String both = gnu + File.pathSeparator + numbered;

    assertThat(answer(new Demangler(Optional.of(Toolchain.in(own)), both), "_Z1fv"))
        .containsExactly("own");
    assertThat(answer(new Demangler(Optional.empty(), both), "_Z1fv")).containsExactly("19");
    assertThat(answer(new Demangler(Optional.empty(), gnu.toString()), "_Z1fv"))
        .containsExactly("gnu");
    assertThat(answer(new Demangler(Optional.empty(), both), "_ZN9a$LT$b$GT$17h0123456789abcdefE"))
        .containsExactly("gnu");
  }

  @Test
  void aRelativeFolderOnThePathIsPassedOver() throws IOException {
    Tools.mock(folder, "c++filt", "echo found");
    String relative = Path.of("").toAbsolutePath().relativize(folder).toString();
    assertThat(answer(new Demangler(Optional.empty(), relative), "_Z1fv")).isEmpty();
    assertThat(Tools.calls(folder)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"echo 'f()'; exit 1", "echo one; echo two", "true"})
  void anAnswerThatDoesNotFitIsDropped(String script) throws IOException {
    Tools.mock(folder, "c++filt", script);
    assertThat(answer(new Demangler(Optional.empty(), folder.toString()), "_Z1fv")).isEmpty();
    assertThat(Tools.calls(folder)).hasSize(1);
  }

  private static Collection<String> answer(Demangler demangler, String symbol) {
    return demangler.demangle(List.of(symbol)).values();
  }
}
