package mirls.server.lsp;

import com.google.gson.Gson;
import java.util.List;
import java.util.Optional;
import mirls.grammar.text.Span;
import mirls.passes.analysis.Offer;
import mirls.passes.check.Fix;
import mirls.server.workspace.Superseded;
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
    return json.at("uri")
        .text()
        .map(uri -> new Gson().fromJson(json.element(), ActionTicket.class));
  }

  Fix find(List<Offer> offers) {
    if (index >= offers.size() || !offers.get(index).fix().title().equals(title)) {
      throw new Superseded();
    }
    return offers.get(index).fix();
  }
}
