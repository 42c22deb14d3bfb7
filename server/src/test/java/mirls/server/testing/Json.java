package mirls.server.testing;

import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonParser;
import java.util.List;

/** JSON as it is on the wire, so that no defect of the protocol library is undone by reading. */
public record Json(JsonElement element) {
  public static Json parse(String text) {
    return new Json(JsonParser.parseString(text));
  }

  /** Follows keys and array indices that dots separate; what is missing is null. */
  public Json at(String path) {
    JsonElement found = element;
    for (String step : path.split("\\.", -1)) {
      if (found.isJsonArray()) {
        found = found.getAsJsonArray().get(Integer.parseInt(step));
      } else {
        JsonElement member = found.isJsonObject() ? found.getAsJsonObject().get(step) : null;
        found = member == null ? JsonNull.INSTANCE : member;
      }
    }
    return new Json(found);
  }

  public boolean exists() {
    return !element.isJsonNull();
  }

  public String text() {
    return element.getAsString();
  }

  public int integer() {
    return element.getAsInt();
  }

  public List<Json> items() {
    return element.getAsJsonArray().asList().stream().map(Json::new).toList();
  }

  /** One field of every item. */
  public List<String> each(String path) {
    return items().stream().map(item -> item.at(path).text()).toList();
  }
}
