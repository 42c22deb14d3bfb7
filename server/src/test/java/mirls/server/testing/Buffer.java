package mirls.server.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** An open file, with an editor's own idea of its text and positions. Lines end in LF or CRLF. */
public final class Buffer {
  private final ServerProcess server;
  private final String uri;
  private String text;
  private int version = 1;

  Buffer(ServerProcess server, String uri, String text) {
    this.server = server;
    this.uri = uri;
    this.text = text;
    server.tell(
        "textDocument/didOpen",
        Map.of(
            "textDocument",
            Map.of("uri", uri, "languageId", "", "version", version, "text", text)));
  }

  public String uri() {
    return uri;
  }

  public String text() {
    return text;
  }

  /** The parameters of a request about this file: one more field beside the document. */
  public Map<String, Object> params(String field, Object value) {
    return Map.of("textDocument", Map.of("uri", uri), field, value);
  }

  public void replace(int start, int end, String replacement) {
    Map<String, Object> change = Map.of("range", range(start, end), "text", replacement);
    text = text.substring(0, start) + replacement + text.substring(end);
    server.tell(
        "textDocument/didChange",
        Map.of(
            "textDocument",
            Map.of("uri", uri, "version", ++version),
            "contentChanges",
            List.of(change)));
  }

  public void close() {
    server.tell("textDocument/didClose", Map.of("textDocument", Map.of("uri", uri)));
  }

  /** The next diagnostics of the present version. */
  public Json diagnostics() {
    return server
        .await(
            "textDocument/publishDiagnostics",
            params ->
                params.at("uri").text().equals(uri)
                    && params.at("version").exists()
                    && params.at("version").integer() == version)
        .at("params.diagnostics");
  }

  public Json status() {
    return server.request("mirls/status", Map.of("textDocument", Map.of("uri", uri)));
  }

  /** The status once a field has a value. Each change of it comes with diagnostics. */
  public Json statusWith(String field, String value) {
    Json status = status();
    while (!status.at(field).text().equals(value)) {
      diagnostics();
      status = status();
    }
    return status;
  }

  public Json hover(int offset) {
    return server.request("textDocument/hover", params("position", position(offset)));
  }

  /** A request of the {@code textDocument/} family. */
  public Json ask(String method, Map<String, Object> fields) {
    Map<String, Object> params = new HashMap<>(fields);
    params.put("textDocument", Map.of("uri", uri));
    return server.request("textDocument/" + method, params);
  }

  public Json ask(String method, int offset, Map<String, Object> fields) {
    Map<String, Object> params = new HashMap<>(fields);
    params.put("position", position(offset));
    return ask(method, params);
  }

  public void save() {
    server.tell("textDocument/didSave", Map.of("textDocument", Map.of("uri", uri)));
  }

  public Json inlayHints() {
    return server.request("textDocument/inlayHint", params("range", range(0, text.length())));
  }

  public Json actions(Json diagnostic, String kind) {
    Map<String, Object> params = new HashMap<>(params("range", diagnostic.at("range").element()));
    params.put(
        "context", Map.of("diagnostics", List.of(diagnostic.element()), "only", List.of(kind)));
    return server.request("textDocument/codeAction", params);
  }

  /** The edit of an action, resolved if it came without one. */
  public Json editOf(Json action) {
    return (action.at("edit").exists()
            ? action
            : server.request("codeAction/resolve", action.element()))
        .at("edit");
  }

  public void apply(Json workspaceEdit) {
    Json edits;
    if (workspaceEdit.at("documentChanges").exists()) {
      assertThat(workspaceEdit.at("documentChanges.0.textDocument.version").integer())
          .isEqualTo(version);
      edits = workspaceEdit.at("documentChanges.0.edits");
    } else {
      edits = new Json(workspaceEdit.at("changes").element().getAsJsonObject().get(uri));
    }
    List<Json> lastFirst = new ArrayList<>(edits.items());
    Collections.reverse(lastFirst);
    for (Json edit : lastFirst) {
      replace(
          offset(edit.at("range.start")), offset(edit.at("range.end")), edit.at("newText").text());
    }
  }

  public String slice(Json range) {
    return text.substring(offset(range.at("start")), offset(range.at("end")));
  }

  public int offset(Json position) {
    int lineStart = 0;
    for (int line = position.at("line").integer(); line > 0; line--) {
      lineStart = text.indexOf('\n', lineStart) + 1;
    }
    return lineStart + position.at("character").integer();
  }

  public Map<String, Object> position(int offset) {
    long line = text.substring(0, offset).chars().filter(c -> c == '\n').count();
    return Map.of("line", line, "character", offset - text.lastIndexOf('\n', offset - 1) - 1);
  }

  public Map<String, Object> range(int start, int end) {
    return Map.of("start", position(start), "end", position(end));
  }
}
