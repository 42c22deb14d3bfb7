package mirls.server.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HexFormat;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LosslessTextTest {
  @ParameterizedTest
  @ValueSource(strings = {"3bc3a90d0a", "3be90d0a", "efbbbf3bc3a9", "efbbbf3be9"})
  void everyByteComesBack(String hex) {
    byte[] bytes = HexFormat.of().parseHex(hex);
    LosslessText read = LosslessText.of(bytes);
    assertThat(read.text()).matches("\uFEFF?;é\\s*");
    assertThat(read.encode(read.text())).isEqualTo(bytes);
  }
}
