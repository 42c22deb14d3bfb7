package mirls.server.lsp;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import mirls.grammar.text.Wording;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;

/** Hands each command to its owner. The first argument of all is a document's URI. */
record CommandEndpoints(Session session) {
  static final List<String> ALL =
      Stream.of(
              PassEndpoints.COMMANDS,
              List.of(SaveChecks.COMMAND),
              DumpEndpoints.COMMANDS,
              TestEndpoints.COMMANDS)
          .flatMap(List::stream)
          .toList();

  @JsonRequest("workspace/executeCommand")
  public CompletableFuture<Boolean> executeCommand(ExecuteCommandParams params) {
    String command = String.valueOf(params.getCommand());
    List<JsonView> arguments =
        Objects.requireNonNullElse(params.getArguments(), List.<Object>of()).stream()
            .map(JsonView::of)
            .toList();
    List<String> texts = arguments.stream().flatMap(it -> it.text().stream()).toList();
    Optional<Integer> line = arguments.size() == 2 ? arguments.get(1).integer() : Optional.empty();
    if (command.equals(SaveChecks.COMMAND) && texts.size() == 1) {
      session.lookAtTheDisk();
      return CompletableFuture.completedFuture(session.saveChecks().start(texts.get(0)));
    } else if (TestEndpoints.COMMANDS.contains(command) && texts.size() == 1) {
      return new TestEndpoints(session).execute(command, texts.get(0));
    } else if (PassEndpoints.COMMANDS.contains(command) && texts.size() == 2) {
      return new PassEndpoints(session).execute(command, texts.get(0), texts.get(1));
    } else if (DumpEndpoints.COMMANDS.contains(command) && texts.size() == 1 && line.isPresent()) {
      return new DumpEndpoints(session).execute(command, texts.get(0), line.get());
    }
    throw Errors.invalidParams(
        Wording.oneOf(PassEndpoints.COMMANDS)
            + ", with a URI and a pass; "
            + Wording.oneOf(DumpEndpoints.COMMANDS)
            + ", with a URI and a line; or "
            + String.join(", ", TestEndpoints.COMMANDS)
            + " or "
            + SaveChecks.COMMAND
            + ", with a URI");
  }
}
