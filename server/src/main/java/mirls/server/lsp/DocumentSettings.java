package mirls.server.lsp;

import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.stream.Stream;
import mirls.passes.scope.Settings;
import mirls.passes.tables.TargetVocabulary;
import mirls.server.features.Reporting;
import mirls.server.project.Choices;
import mirls.server.project.ProjectFile;
import mirls.server.project.ProjectFiles;
import mirls.server.setup.Checkout;
import mirls.server.setup.Checkouts;
import mirls.server.setup.CurrentTables;
import mirls.server.setup.CurrentVersion;
import mirls.server.setup.StatedRelease;
import mirls.server.workspace.Scheduler;
import org.eclipse.lsp4j.MessageType;

/** Makes each document's settings from the preferences and from what is on the disk. */
final class DocumentSettings {
  private final Session session;
  private final CurrentTables tables = new CurrentTables();
  private final ProjectFiles projectFiles = new ProjectFiles(this::tellMistakes);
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

  /** A change of severities changes no document's settings, so all are reported on again. */
  void followProjectFiles(Scheduler scheduler) {
    if (projectFiles.refresh()) {
      session.saveChecks().forgetAll();
      scheduler.configure(this::of);
      session.refreshViews();
    }
  }

  Settings of(String uri) {
    Settings chosen =
        projectChoices(uri)
            .fill(
                session
                    .preferences()
                    .analysis()
                    .withTables(tables.get().tables())
                    .withTarget(session.targets().of(uri)));
    return chosen.withRelease(
        StatedRelease.of(chosen.stated(), version::major, () -> checkoutOf(uri)));
  }

  boolean isExcluded(String uri) {
    return projectChoices(uri).isExcluded();
  }

  Reporting reporting(String uri) {
    Choices project = projectChoices(uri);
    return new Reporting(
        session.preferences().severities().over(project.severities()),
        project.lit().orElse(false) ? Reporting.Tests.RUN_LINES : Reporting.Tests.CHECK_LINES);
  }

  private Choices projectChoices(String uri) {
    return Locations.ofUri(uri).map(projectFiles::choicesFor).orElse(Choices.NONE);
  }

  private void tellMistakes(ProjectFile file) {
    Stream.concat(
            file.mistakes().stream(),
            file.unknownNames(new TargetVocabulary(tables.get().tables())).stream())
        .forEach(mistake -> session.tell(MessageType.Warning, mistake));
  }

  CurrentTables.InUse tables() {
    return tables.get();
  }

  Optional<Checkout> checkoutOf(String uri) {
    return Locations.ofUri(uri).flatMap(checkouts::holding);
  }
}
