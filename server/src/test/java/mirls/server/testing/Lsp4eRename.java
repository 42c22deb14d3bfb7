package mirls.server.testing;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import mirls.grammar.text.Span;

/** What LSP4E 0.30 sends, and does to the text, in its inline rename. Its faults are included. */
public final class Lsp4eRename {
  private final ServerProcess server;
  private final Buffer buffer;
  private final int cursor;
  private final String oldName;

  /** The range that was prepared is the first. */
  private final List<Span> linked = new ArrayList<>();

  public Lsp4eRename(ServerProcess server, Buffer buffer, int cursor) {
    this.server = server;
    this.buffer = buffer;
    this.cursor = cursor;
    Json prepared = buffer.ask("prepareRename", cursor, Map.of());
    oldName = buffer.slice(prepared.at("range"));
    link(prepared);
    buffer.ask("documentHighlight", cursor, Map.of()).items().forEach(this::link);
  }

  private void link(Json place) {
    Span span =
        new Span(buffer.offset(place.at("range.start")), buffer.offset(place.at("range.end")));
    if (!linked.contains(span)) {
      if (linked.stream().anyMatch(it -> it.start() < span.end() && span.start() < it.end())) {
        throw new IllegalStateException("LSP4E gives up, as linked ranges overlap");
      }
      linked.add(span);
    }
  }

  /** Over the selected name, a key at a time, into all linked ranges. */
  public Lsp4eRename type(String name) {
    for (int typed = 1; typed <= name.length(); typed++) {
      for (Span span : linked.stream().sorted(Comparator.comparing(it -> -it.start())).toList()) {
        replace(span, name.substring(0, typed));
      }
    }
    return this;
  }

  /** The linked ranges move along with the text. The cursor's offset does not. */
  public Lsp4eRename replace(Span span, String text) {
    buffer.replace(span.start(), span.end(), text);
    int growth = text.length() - span.length();
    linked.replaceAll(
        it ->
            it.equals(span)
                ? new Span(it.start(), it.end() + growth)
                : it.shift(it.start() >= span.end() ? growth : 0));
    return this;
  }

  /** Returns the message that came in place of an edit, or the empty string. */
  public String enter() {
    Span typed = linked.get(0);
    String newName = buffer.text().substring(typed.start(), typed.end());
    buffer.replace(typed.start(), typed.end(), oldName);
    Map<String, Object> params = new HashMap<>(buffer.params("position", buffer.position(cursor)));
    params.put("newName", newName);
    Json edit = server.response(server.ask("textDocument/rename", params)).at("result");
    if (!edit.exists()) {
      buffer.replace(typed.start(), typed.end(), newName);
      return "";
    }
    if (!edit.at("documentChanges").exists()) {
      Json instead = server.awaitEither("window/showMessage", "workspace/applyEdit").at("params");
      if (instead.at("message").exists()) {
        return instead.at("message").text();
      }
      edit = instead.at("edit");
    }
    buffer.apply(edit);
    return "";
  }
}
