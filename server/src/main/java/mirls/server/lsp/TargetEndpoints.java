package mirls.server.lsp;

import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import mirls.passes.analysis.Analysis;
import mirls.passes.tables.Target;
import mirls.passes.tables.TargetSpec;
import mirls.passes.tables.TargetVocabulary;
import mirls.server.workspace.Scheduler;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;

/** Choosing the target of one file, and the names to choose from. */
record TargetEndpoints(Session session) {
  record Name(String name, String description) {}

  record Choices(List<Name> triples, List<Name> cpus, List<Name> features) {}

  @JsonRequest("mirls/targetChoices")
  public CompletableFuture<Choices> choices(JsonObject params) {
    String uri = uriOf(params);
    Optional<String> triple = JsonView.of(params).at("triple").text();
    return session
        .scheduler()
        .request(
            uri, (snapshot, workers) -> choices(snapshot.analysis(), triple), Errors.notOpen(uri));
  }

  /** The answer says what is wrong with the choice, if the document is open. */
  @JsonRequest("mirls/chooseTarget")
  public CompletableFuture<List<String>> choose(JsonObject params) {
    String uri = uriOf(params);
    Scheduler scheduler = session.scheduler();
    TargetSpec old = session.targets().of(uri);
    session.targets().choose(uri, JsonView.of(params).at("target"));
    if (!old.equals(session.targets().of(uri))) {
      session.saveChecks().forget(uri);
    }
    session.reconsider();
    return scheduler.request(
        uri, (snapshot, workers) -> session.targets().mistakesOfFile(snapshot), List::of);
  }

  private static Choices choices(Analysis analysis, Optional<String> triple) {
    TargetVocabulary names = new TargetVocabulary(analysis.settings().tables());
    List<Target> backends =
        names.backendsFor(
            triple
                .or(() -> analysis.targets().stream().map(TargetSpec::triple).findFirst())
                .orElse(""));
    List<Name> cpus = new ArrayList<>();
    List<Name> features = new ArrayList<>();
    for (Target backend : backends) {
      backend.cpus().names().forEach(cpu -> cpus.add(new Name(cpu, backend.name())));
      String owner = backends.size() == 1 ? "" : backend.name() + ": ";
      for (String name : backend.features().names()) {
        features.add(new Name(name, owner + backend.features().get(name).description()));
      }
    }
    return new Choices(
        names.architectures().entrySet().stream()
            .map(it -> new Name(it.getKey(), it.getValue()))
            .toList(),
        cpus,
        features);
  }

  private static String uriOf(JsonObject params) {
    return JsonView.of(params)
        .at("textDocument", "uri")
        .text()
        .orElseThrow(() -> Errors.invalidParams("a textDocument"));
  }
}
