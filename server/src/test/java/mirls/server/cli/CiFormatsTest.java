package mirls.server.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.JsonSchema;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import mirls.server.testing.Json;
import mirls.server.testing.Repository;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CiFormatsTest {
  private static final String BROKEN = "define i32 @f() {\n  ret i32 %\"a,b\"\n}\n";
  private static final String ODD_NAME = "d:ir/a, b+#%\n.ll";
  private static final JsonSchema SARIF =
      JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V7)
          .getSchema(CiFormatsTest.class.getResourceAsStream("/schema/sarif-schema-2.1.0.json"));

  @Test
  void sarifHoldsAllFilesAndWhatWentWrong(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("a b.ll"), BROKEN);
    Path examples = Repository.ROOT.resolve("examples");
    Invocation check =
        Invocation.of("check", "--format=sarif", "--hints", file, examples, "absent.ll");
    Json run = valid(check).at("runs.0");

    assertThat(check.status()).isEqualTo(2);
    assertThat(run.at("results").each("level")).contains("error", "note");
    assertThat(run.at("results").items())
        .allSatisfy(
            it ->
                assertThat(run.at("tool.driver.rules." + it.at("ruleIndex").text() + ".id"))
                    .isEqualTo(it.at("ruleId")));
    Json place = run.at("results.0.locations.0.physicalLocation");
    assertThat(Path.of(URI.create(place.at("artifactLocation.uri").text()))).isEqualTo(file);
    assertThat(place.at("region"))
        .isEqualTo(Json.parse("{startLine: 2, startColumn: 11, endLine: 2, endColumn: 17}"));
    assertThat(run.at("invocations.0.executionSuccessful").text()).isEqualTo("false");
    assertThat(run.at("invocations.0.toolExecutionNotifications").each("message.text"))
        .containsExactly("cannot read absent.ll: no such file");
  }

  @Test
  void sarifOfACleanFileIsALogToo() {
    Invocation check = Invocation.fed("", "check", "--format=sarif", "-");

    assertThat(valid(check).at("runs.0.results").items()).isEmpty();
    assertThat(SARIF.validate(check.out().replace("\"name\"", "\"nam\""), InputFormat.JSON))
        .isNotEmpty();
  }

  @Test
  void sarifNamesAFileFromTheWorkingFolder() {
    Invocation check =
        Invocation.fed(BROKEN, "check", "--format=sarif", "--stdin-name=./" + ODD_NAME, "-");

    assertThat(
            valid(check)
                .at("runs.0.results.0.locations.0.physicalLocation.artifactLocation.uri")
                .text())
        .isEqualTo("d%3Air/a%2C%20b%2B%23%25%0A.ll");
  }

  @Test
  void githubGetsOneEscapedCommandForEachFinding() {
    assertThat(Invocation.fed(BROKEN, "check", "--format=github", "--stdin-name", ODD_NAME, "-"))
        .isEqualTo(
            new Invocation(
                1,
                "::error file=d%3Air/a%2C b+#%25%0A.ll,line=2,endLine=2,col=11,endColumn=17,"
                    + "title=ir.undefined::this function defines no value %25\"a,b\"\n",
                ""));
  }

  @Test
  void standardInputIsReadByItsNameOrElseItsContent() {
    String mir = Repository.example("statepoint.mir");

    assertThat(Invocation.fed(mir, "check", "-").out()).contains("stdin:15:", "[statepoint.");
    assertThat(Invocation.fed(mir, "check", "--stdin-name=x.ll", "-").out())
        .contains("x.ll:", "[syntax.");
    assertThat(Invocation.fed(mir, "explain", "-").out()).contains("stdin:15: STATEPOINT");
    assertThat(Invocation.fed(mir, "check", "-", "-").err()).contains("can be read only once");
  }

  private static Json valid(Invocation check) {
    assertThat(SARIF.validate(check.out(), InputFormat.JSON)).isEmpty();
    return Json.parse(check.out());
  }
}
