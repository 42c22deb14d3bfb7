package mirls.server.lsp;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import mirls.grammar.file.Language;
import mirls.grammar.text.Span;
import mirls.grammar.text.Wording;
import mirls.grammar.text.Workers;
import mirls.passes.check.PassRefusal;
import mirls.server.features.UnifiedDiff;
import mirls.server.features.extract.Extract;
import mirls.server.features.history.History;
import mirls.server.features.history.SectionChange;
import mirls.server.features.history.Step;
import mirls.server.workspace.Snapshot;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeLens;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.ShowDocumentParams;
import org.eclipse.lsp4j.TextDocumentPositionParams;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;

/**
 * The changes in a dump, and extracts. A client may ask for their texts and show them in its own
 * way, or leave that to the commands.
 */
record DumpEndpoints(Session session) {
  private static final String SHOW = "mirls.showChange";
  private static final String NEXT = "mirls.nextChange";
  private static final String PREVIOUS = "mirls.previousChange";
  private static final String EXTRACT = "mirls.extract";
  static final List<String> COMMANDS = List.of(SHOW, NEXT, PREVIOUS, EXTRACT);

  /** Source actions light no bulb. */
  static final String HISTORY_KIND = CodeActionKind.Source + ".history";

  static final String EXTRACT_KIND = CodeActionKind.Source + ".extract";

  record Change(String title, String before, String after) {}

  /** The language is {@code ll} or {@code mir}. */
  record Extracted(String function, String language, String text) {}

  /** One on each banner. That of an unchanged section has no command to run. */
  static List<CodeLens> lenses(Snapshot snapshot, History history, Workers workers) {
    List<CodeLens> lenses = new ArrayList<>();
    for (SectionChange change : history.changes(workers)) {
      Span banner = change.banner().span();
      int line = snapshot.source().lineOf(banner.start());
      Command command =
          change.hasDiff()
              ? new Command(
                  change.summary() + ": show the diff", SHOW, List.of(snapshot.uri(), line))
              : new Command(change.summary(), "");
      lenses.add(new CodeLens(Convert.range(snapshot.source(), banner), command, null));
    }
    return lenses;
  }

  static List<CodeAction> actions(Snapshot snapshot, int offset, Workers workers) {
    List<Object> place = List.of(snapshot.uri(), snapshot.source().lineOf(offset));
    List<CodeAction> actions = new ArrayList<>();
    History history = History.of(snapshot.analysis()).orElse(null);
    if (history != null) {
      if (history.changeAt(offset).filter(SectionChange::hasDiff).isPresent()) {
        actions.add(action(HISTORY_KIND, new Command("Show what this pass changed", SHOW, place)));
      }
      actions.add(action(HISTORY_KIND, new Command("Go to the next change", NEXT, place)));
      actions.add(action(HISTORY_KIND, new Command("Go to the previous change", PREVIOUS, place)));
    }
    if (Extract.isOnOffer(snapshot.analysis(), offset, workers)) {
      actions.add(
          action(EXTRACT_KIND, new Command("Extract this function as a test", EXTRACT, place)));
    }
    return actions;
  }

  private static CodeAction action(String kind, Command command) {
    CodeAction action = new CodeAction(command.getTitle());
    action.setKind(kind);
    action.setCommand(command);
    return action;
  }

  @JsonRequest("mirls/change")
  public CompletableFuture<Change> change(TextDocumentPositionParams params) {
    return ask(params, (snapshot, workers) -> changeAt(snapshot, offsetOf(snapshot, params)));
  }

  @JsonRequest("mirls/extract")
  public CompletableFuture<Extracted> extract(TextDocumentPositionParams params) {
    return ask(
        params, (snapshot, workers) -> extractAt(snapshot, offsetOf(snapshot, params), workers));
  }

  private <R> CompletableFuture<R> ask(
      TextDocumentPositionParams params, BiFunction<Snapshot, Workers, R> question) {
    String uri = params.getTextDocument().getUri();
    return session.scheduler().request(uri, question, Errors.notOpen(uri));
  }

  private static int offsetOf(Snapshot snapshot, TextDocumentPositionParams params) {
    return Convert.offset(snapshot.source(), params.getPosition());
  }

  /** Whether there was something to show. If not, the user is told why. */
  CompletableFuture<Boolean> execute(String command, String uri, int line) {
    return session
        .scheduler()
        .request(
            uri,
            (snapshot, workers) -> {
              try {
                show(command, snapshot, snapshot.source().lineStart(Math.max(0, line)), workers);
                return true;
              } catch (PassRefusal refusal) {
                session.tell(MessageType.Info, String.valueOf(refusal.getMessage()));
                return false;
              }
            },
            Errors.notOpen(uri));
  }

  private void show(String command, Snapshot snapshot, int offset, Workers workers) {
    if (command.equals(SHOW)) {
      Change change = changeAt(snapshot, offset);
      session
          .shownFiles()
          .show(
              change.title, "diff", UnifiedDiff.between(change.title, change.before, change.after));
    } else if (command.equals(EXTRACT)) {
      Extracted extract = extractAt(snapshot, offset, workers);
      session.shownFiles().show(extract.function, extract.language, extract.text);
    } else {
      goTo(snapshot, offset, command.equals(NEXT));
    }
  }

  private void goTo(Snapshot snapshot, int offset, boolean isForward) {
    History history = historyOf(snapshot);
    Optional<String> function = history.stepAt(offset).map(Step::function);
    SectionChange change =
        history
            .nextChange(offset, isForward)
            .orElseThrow(
                () ->
                    new PassRefusal(
                        "No "
                            + (isForward ? "later" : "earlier")
                            + " pass changes "
                            + function.map(Wording::shorten).orElse("anything")
                            + "."));
    Span banner = Span.at(change.banner().span().start());
    if (!session.abilities().showsDocuments()) {
      throw new PassRefusal(
          change.title() + " is on line " + (snapshot.source().lineOf(banner.start()) + 1) + ".");
    }
    ShowDocumentParams params = new ShowDocumentParams(snapshot.uri());
    params.setTakeFocus(true);
    params.setSelection(Convert.range(snapshot.source(), banner));
    var unused = session.client().showDocument(params);
  }

  private static Change changeAt(Snapshot snapshot, int offset) {
    SectionChange change =
        historyOf(snapshot)
            .changeAt(offset)
            .orElseThrow(() -> new PassRefusal("This line is under no pass's banner."));
    if (!change.hasDiff()) {
      throw new PassRefusal(
          "There is no diff for " + change.title() + " (" + change.summary() + ").");
    }
    SectionChange.Texts texts = change.texts();
    return new Change(change.title(), texts.before(), texts.after());
  }

  private static Extracted extractAt(Snapshot snapshot, int offset, Workers workers) {
    Extract extract = Extract.at(snapshot.analysis(), offset, workers);
    return new Extracted(
        extract.function(), extract.language() == Language.MIR ? "mir" : "ll", extract.text());
  }

  private static History historyOf(Snapshot snapshot) {
    return History.of(snapshot.analysis())
        .orElseThrow(() -> new PassRefusal("This file holds no pass dump."));
  }
}
