package mirls.server.cli;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import java.io.File;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.SourceText;

/** The diagnostics of all files as one log in SARIF 2.1.0. The records mirror its objects. */
final class SarifReport {
  private static final Gson GSON = new Gson().newBuilder().disableHtmlEscaping().create();

  private record Log(String version, List<Run> runs) {}

  private record Run(
      Tool tool, List<Invocation> invocations, String columnKind, List<JsonElement> results) {}

  private record Tool(Driver driver) {}

  private record Driver(String name, String version, List<Rule> rules) {}

  private record Rule(String id) {}

  private record Invocation(
      boolean executionSuccessful, List<Notification> toolExecutionNotifications) {}

  private record Notification(String level, Message message) {}

  private record Result(
      String ruleId, int ruleIndex, String level, Message message, List<Location> locations) {}

  private record Message(String text) {}

  private record Location(PhysicalLocation physicalLocation) {}

  private record PhysicalLocation(ArtifactLocation artifactLocation, Region region) {}

  private record ArtifactLocation(String uri) {}

  private record Region(int startLine, int startColumn, int endLine, int endColumn) {}

  private SarifReport() {}

  /** The results of one file, one a line, for {@link #log}. */
  static String results(String name, SourceText source, List<Diagnostic> diagnostics) {
    ArtifactLocation file = new ArtifactLocation(uri(name));
    return diagnostics.stream()
        .map(it -> GSON.toJson(result(file, source, it)) + "\n")
        .collect(Collectors.joining());
  }

  /** The failures are what kept mirls from checking everything. */
  static String log(String results, Collection<String> failures) {
    Driver driver =
        new Driver("mirls", Version.current(), Code.labels().stream().map(Rule::new).toList());
    Invocation invocation =
        new Invocation(
            failures.isEmpty(),
            failures.stream().map(it -> new Notification("error", new Message(it))).toList());
    Run run =
        new Run(
            new Tool(driver),
            List.of(invocation),
            "utf16CodeUnits",
            results.lines().map(JsonParser::parseString).toList());
    return GSON.toJson(new Log("2.1.0", List.of(run))) + "\n";
  }

  private static Result result(ArtifactLocation file, SourceText source, Diagnostic found) {
    Place start = Place.of(source, found.span().start());
    Place end = Place.of(source, found.span().end());
    Region region = new Region(start.line(), start.column(), end.line(), end.column());
    String level =
        switch (found.severity()) {
          case ERROR -> "error";
          case WARNING -> "warning";
          case INFO, HINT -> "note";
        };
    return new Result(
        found.code().toString(),
        Code.labels().indexOf(found.code().toString()),
        level,
        new Message(withoutLinks(found.message())),
        List.of(new Location(new PhysicalLocation(file, region))));
  }

  /** In a message, {@code [text](target)} is a link. */
  private static String withoutLinks(String message) {
    return message.contains("](") ? message.replaceAll("[\\[\\]\\\\]", "\\\\$0") : message;
  }

  private static String uri(String name) {
    return WorkingFolder.pathTo(name)
        .map(path -> URLEncoder.encode(path, StandardCharsets.UTF_8))
        .map(encoded -> encoded.replace("+", "%20").replace("%2F", "/"))
        .orElseGet(() -> new File(name).toPath().toAbsolutePath().normalize().toUri().toString());
  }
}
