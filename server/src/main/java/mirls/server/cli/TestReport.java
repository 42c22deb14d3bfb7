package mirls.server.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Wording;
import mirls.server.toolchain.lit.TestFailure;
import mirls.server.toolchain.lit.TestResult;
import mirls.server.toolchain.lit.TestStatus;

/** The result of one test, for a person or as a line of JSON. */
record TestReport(String name, SourceText source, TestResult result) {
  private static final int INDENT = 4;

  String text() {
    StringBuilder report = new StringBuilder(result.status() + ": " + name + "\n");
    result.notes().forEach(note -> report.append(("note: " + note).indent(INDENT)));
    for (TestFailure failure : result.failures()) {
      Place place = Place.of(source, failure.span().start());
      report.append(name + ":" + place.line() + ":" + place.column() + ": error: ");
      report.append(failure.summary() + "\n");
      String line = source.slice(source.line(place.line() - 1)).strip();
      report.append(line.replaceAll("[\\p{Cc}&&[^\t]]", "?").indent(INDENT));
      report.append(failure.output().indent(INDENT));
    }
    return report.toString();
  }

  String json() {
    JsonObject report = new JsonObject();
    report.addProperty("file", name);
    report.addProperty("status", result.status().label());
    report.addProperty("failed", result.status().isFailure());
    report.addProperty("milliseconds", result.elapsed().toMillis());
    JsonArray failures = new JsonArray();
    result.failures().forEach(failure -> failures.add(entry(failure)));
    report.add("failures", failures);
    JsonArray notes = new JsonArray();
    result.notes().forEach(notes::add);
    report.add("notes", notes);
    report.addProperty("log", result.log());
    return report + "\n";
  }

  private JsonObject entry(TestFailure failure) {
    Place start = Place.of(source, failure.span().start());
    Place end = Place.of(source, failure.span().end());
    JsonObject entry = new JsonObject();
    entry.addProperty("line", start.line());
    entry.addProperty("column", start.column());
    entry.addProperty("endLine", end.line());
    entry.addProperty("endColumn", end.column());
    entry.addProperty("message", failure.message());
    entry.addProperty("actual", failure.actual());
    entry.addProperty("output", failure.output());
    return entry;
  }

  /** Such as {@code 3 tests: 2 pass, 1 fail}. */
  static String summary(List<TestStatus> statuses) {
    return statuses.stream()
        .collect(Collectors.groupingBy(status -> status, TreeMap::new, Collectors.counting()))
        .entrySet()
        .stream()
        .map(count -> count.getValue() + " " + count.getKey().label())
        .collect(Collectors.joining(", ", Wording.count(statuses.size(), "test") + ": ", "\n"));
  }
}
