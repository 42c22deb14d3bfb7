package mirls.server.lsp;

import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import java.util.List;
import java.util.Optional;
import mirls.grammar.text.Span;
import mirls.passes.analysis.Offer;
import mirls.passes.check.Fix;
import mirls.server.workspace.Superseded;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.jspecify.annotations.Nullable;

/**
 * What a client hands back to get an action's edit: enough to find the offer again, so that the
 * server keeps nothing in between.
 *
 * @param index among the offers for that range of that version, or among its tidyings
 */
record ActionTicket(
    String uri, int version, Span range, int index, String title, boolean preview, boolean tidies) {
  static Optional<ActionTicket> read(@Nullable Object data) {
    JsonView json = JsonView.of(data);
    return json.at("uri").text().map(uri -> bound(json));
  }

  private static ActionTicket bound(JsonView json) {
    ResponseErrorException foreign = Errors.invalidParams("the data that came with the action");
    if (!json.at("range").exists() || json.at("index").integer().orElse(-1) < 0) {
      throw foreign;
    }
    try {
      return new Gson().fromJson(json.element(), ActionTicket.class);
    } catch (JsonParseException wrongType) {
      throw foreign;
    }
  }

  Fix find(List<Offer> offers) {
    if (index >= offers.size() || !offers.get(index).fix().title().equals(title)) {
      throw new Superseded();
    }
    return offers.get(index).fix();
  }
}
