package mirls.server.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.List;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.SourceText;

/** A file's diagnostics as one line of JSON. */
final class JsonReport {
  private JsonReport() {}

  static String render(String name, SourceText source, List<Diagnostic> diagnostics) {
    JsonArray entries = new JsonArray();
    diagnostics.forEach(diagnostic -> entries.add(entry(source, diagnostic)));
    JsonObject report = new JsonObject();
    report.addProperty("file", name);
    report.add("diagnostics", entries);
    return report + "\n";
  }

  private static JsonObject entry(SourceText source, Diagnostic diagnostic) {
    Place start = Place.of(source, diagnostic.span().start());
    Place end = Place.of(source, diagnostic.span().end());
    JsonObject entry = new JsonObject();
    entry.addProperty("line", start.line());
    entry.addProperty("column", start.column());
    entry.addProperty("endLine", end.line());
    entry.addProperty("endColumn", end.column());
    entry.addProperty("severity", diagnostic.severity().label());
    entry.addProperty("code", diagnostic.code().toString());
    entry.addProperty("message", diagnostic.message());
    return entry;
  }
}
