package mirls.server.lsp;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** JSON of which any part may be missing. */
record JsonView(JsonElement element) {
  static final JsonView MISSING = new JsonView(JsonNull.INSTANCE);

  /** LSP4J hands over untyped fields as JSON elements. */
  static JsonView of(@Nullable Object value) {
    return value instanceof JsonElement element ? new JsonView(element) : MISSING;
  }

  JsonView at(String... path) {
    JsonView view = this;
    for (String key : path) {
      view = view.element instanceof JsonObject object ? of(object.get(key)) : MISSING;
    }
    return view;
  }

  JsonView or(JsonView other) {
    return exists() ? this : other;
  }

  boolean exists() {
    return !element.isJsonNull();
  }

  boolean isTrue() {
    return element.equals(new JsonPrimitive(true));
  }

  boolean isBoolean() {
    return element instanceof JsonPrimitive value && value.isBoolean();
  }

  boolean lists(String word) {
    return element instanceof JsonArray array && array.contains(new JsonPrimitive(word));
  }

  Optional<String> text() {
    return element instanceof JsonPrimitive value && value.isString()
        ? Optional.of(value.getAsString())
        : Optional.empty();
  }

  Optional<Integer> integer() {
    return element instanceof JsonPrimitive value && value.isNumber()
        ? Optional.of(value.getAsInt())
        : Optional.empty();
  }

  List<JsonView> items() {
    return element instanceof JsonArray array
        ? array.asList().stream().map(JsonView::new).toList()
        : List.of();
  }

  Set<String> keys() {
    return element instanceof JsonObject object ? object.keySet() : Set.of();
  }
}
