package mirls.server.lsp;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import mirls.passes.release.Release;
import mirls.passes.tables.TargetSpec;
import mirls.server.setup.Checkout;
import mirls.server.setup.CurrentTables;
import mirls.server.toolchain.Toolchain;
import mirls.server.workspace.Snapshot;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.jspecify.annotations.Nullable;

/** By what a document is judged, for a status bar. What is absent is the empty string. */
record StatusEndpoints(Session session) {
  record Version(int major, String source, String reason) {}

  record Tables(int major, String folder, String problem) {}

  record Choice(TargetSpec file, TargetSpec workspace, List<String> notes) {}

  /**
   * @param offered the tools of the document's checkout, while the user has named none
   */
  record OwnLlvm(String folder, String verification, String failure, String offered) {}

  record Status(
      Version version,
      Tables tables,
      List<TargetSpec> targets,
      Choice chosen,
      OwnLlvm llvm,
      boolean dump) {}

  @JsonRequest("mirls/status")
  public CompletableFuture<@Nullable Status> status(DocumentParams params) {
    return session
        .scheduler()
        .<@Nullable Status>request(params.uri(), (snapshot, workers) -> of(snapshot), () -> null);
  }

  private Status of(Snapshot snapshot) {
    Release release = snapshot.analysis().release();
    CurrentTables.InUse inUse = session.settings().tables();
    ChosenTargets chosen = session.targets();
    return new Status(
        new Version(release.major(), label(release.source()), release.reason()),
        new Tables(inUse.tables().version(), text(inUse.folder()), inUse.problem().orElse("")),
        snapshot.analysis().targets(),
        new Choice(chosen.ofFile(snapshot.uri()), chosen.ofWorkspace(), chosen.notes(snapshot)),
        new OwnLlvm(
            text(session.toolchain().map(Toolchain::folder)),
            label(session.saveChecks().stateOf(snapshot)),
            session.saveChecks().failureOf(snapshot.uri()),
            text(offered(snapshot.uri()))),
        snapshot.analysis().file().dump().isPresent());
  }

  private Optional<Path> offered(String uri) {
    return session.isTrusted() && session.toolchain().isEmpty()
        ? session.settings().checkoutOf(uri).flatMap(Checkout::builtTools)
        : Optional.empty();
  }

  private static String text(Optional<Path> folder) {
    return folder.map(Path::toString).orElse("");
  }

  private static String label(Enum<?> value) {
    return value.name().toLowerCase(Locale.ROOT);
  }
}
