package mirls.server.lsp;

import java.util.Optional;
import java.util.concurrent.Executor;
import mirls.passes.scope.Settings;
import mirls.server.setup.Checkout;
import mirls.server.setup.Checkouts;
import mirls.server.setup.CurrentTables;
import mirls.server.setup.CurrentVersion;
import mirls.server.setup.StatedRelease;
import org.eclipse.lsp4j.MessageType;

/** Makes each document's settings from the preferences and from what is on the disk. */
final class DocumentSettings {
  private final Session session;
  private final CurrentTables tables = new CurrentTables();
  private final CurrentVersion version;
  private volatile Checkouts checkouts = new Checkouts();

  DocumentSettings(Session session, Executor processes) {
    this.session = session;
    this.version = new CurrentVersion(processes, session::reconsider);
  }

  /** Notices tables that were made anew, a rebuilt LLVM and a checkout on another branch. */
  void lookAtTheDisk() {
    Preferences preferences = session.preferences();
    checkouts = new Checkouts();
    tables.follow(
        preferences.tablesFolder(),
        problem -> session.tell(MessageType.Warning, "mirls " + problem));
    version.follow(session.toolchain().filter(it -> preferences.analysis().stated().isEmpty()));
    session.targets().tellMistakes();
  }

  Settings of(String uri) {
    Settings shared = session.preferences().analysis();
    return shared
        .withTables(tables.get().tables())
        .withTarget(session.targets().of(uri))
        .withRelease(StatedRelease.of(shared.stated(), version::major, () -> checkoutOf(uri)));
  }

  CurrentTables.InUse tables() {
    return tables.get();
  }

  Optional<Checkout> checkoutOf(String uri) {
    return Locations.ofUri(uri).flatMap(checkouts::holding);
  }
}
